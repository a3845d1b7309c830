import ReflowInterpreter

/// Something of the engine's that source may use during one call. Source can keep the loan, but it comes back empty.
///
/// Only the lending thread sees it while it holds anything, which is what makes it safe to send.
final class Loan<Borrowed>: @unchecked Sendable {
    private var borrowed: Borrowed?

    private init(_ borrowed: Borrowed) { self.borrowed = borrowed }

    static func lend<Output>(_ borrowed: Borrowed, to work: (Loan) throws -> Output) rethrows -> Output {
        let loan: Loan = Loan(borrowed)
        defer { loan.borrowed = nil }
        return try work(loan)
    }

    func value(in interpreter: Interpreter) throws -> Borrowed {
        guard let borrowed else {
            throw interpreter.trap("a view's dimensions were used after their closure had ended")
        }
        return borrowed
    }
}
