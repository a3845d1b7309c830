import ReflowInterpreter

/// Something of the engine's that source may use during one call. Source can keep this, but it is empty afterwards.
///
/// Only the lending thread sees it while it holds anything, which is what makes it safe to send.
final class ScopedAccess<Borrowed>: @unchecked Sendable {
    private var borrowed: Borrowed?

    private init(_ borrowed: Borrowed) { self.borrowed = borrowed }

    static func lend<Output>(_ borrowed: Borrowed, to work: (ScopedAccess) throws -> Output) rethrows -> Output {
        let access = ScopedAccess(borrowed)
        defer { access.borrowed = nil }
        return try work(access)
    }

    func value(in interpreter: Interpreter) throws -> Borrowed {
        guard let borrowed else {
            throw interpreter.trap("a view's dimensions were used after their closure had ended")
        }
        return borrowed
    }
}
