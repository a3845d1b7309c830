/// How large a view hierarchy may be. Like the interpreter's limits, they count and never time.
enum ViewLimits {
    static let views: Int = 200_000
    /// Declared views inside one another.
    static let depth: Int = 1_000
    /// The elements of one `ForEach` that a lazy container builds.
    static let lazyElements: Int = 10_000
    /// Where long lists are shortened: how many elements make one long, and how many of them are built.
    static let longList: (least: Int, built: Int) = (300, 40)

    /// The closures whose results one evaluation keeps. Any more run each time, which bounds the memory of a runaway.
    static let contents: Int = 2_500
    /// Rounds of evaluation and layout before state that keeps changing counts as a loop. Costly rounds get fewer.
    static func passes(afterLayingOut nodes: Int) -> Int { nodes > 20_000 ? 8 : 50 }

    /// So many observers of layout, if they double at once, are a runaway.
    static let multiplyingReaders: Int = 4_000

    /// What work on views counts against the interpreter's steps, roughly by how long each takes.
    static let stepsPerValue: Int = 16
    static let stepsPerElement: Int = 24
    static let stepsPerNode: Int = 12
}
