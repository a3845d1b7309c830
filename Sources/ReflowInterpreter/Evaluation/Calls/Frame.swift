/// The locals of one running call.
struct Frame: Sendable {
    let code: Code
    var slots: [Value]
    /// What `return` gave.
    var result: Value = .void
    /// In an initializer, a deferred block fires the observers that the rest passes by.
    var isInDefer: Bool = false
    /// Kept only where the code may have to wait.
    var progress: FrameProgress?

    init(_ code: Code) {
        self.code = code
        slots = Array(repeating: .void, count: code.layout.count)
        if code.layout.mayWait { progress = FrameProgress() }
    }

    mutating func takeResult() -> Value {
        defer { result = .void }
        return result
    }
}
