/// The outcome of filling a lazy grid.
struct LazyGridFlow {
    let size: Size
    let trackCount: Int
    let lineCount: Int
}
