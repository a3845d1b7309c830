/// An error that source has thrown, on its way to a `catch`.
struct ThrownError: Error {
    let value: Value
    let position: SourcePosition
}
