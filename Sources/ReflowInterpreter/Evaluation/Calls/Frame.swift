/// The locals of one running call.
struct Frame: Sendable {
    let code: Code
    var slots: [Value]
    /// What `return` gave.
    var result: Value = .void

    init(_ code: Code) {
        self.code = code
        slots = Array(repeating: .void, count: code.layout.count)
    }

    mutating func takeResult() -> Value {
        defer { result = .void }
        return result
    }
}
