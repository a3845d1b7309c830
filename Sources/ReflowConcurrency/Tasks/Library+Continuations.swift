import ReflowInterpreter

private struct ContinuationValue: LiveValue {
    static let typeName: Symbol = "CheckedContinuation"

    let waker: Waker
    let isUsed: Stored<Bool>

    var serial: UInt64 { isUsed.serial }

    func resume(with result: WorkResult, in interpreter: Interpreter) throws {
        guard !interpreter[isUsed] else { throw interpreter.trap("a continuation was resumed twice") }
        interpreter.change(isUsed) { $0 = true }
        waker.resume(with: result, in: interpreter)
    }
}

extension Library {
    mutating func addContinuations() {
        for kind in ["Checked", "CheckedThrowing", "Unsafe", "UnsafeThrowing"] {
            function(
                "with\(kind)Continuation(function _: String = \"\", _ body: (CheckedContinuation) -> Void) async -> T"
            ) { call in
                let (body, interpreter) = (try call.requiredClosure(), call.interpreter)
                return try interpreter.suspend(for: .event("its continuation")) { waker in
                    let continuation = ContinuationValue(waker: waker, isUsed: Stored(false, in: interpreter))
                    _ = try interpreter.invoke(body, with: Value(continuation))
                }
            }
        }
        define(ContinuationValue.typeName) { type in
            type.action(
                "resume(); resume(returning: T); resume(throwing: Error); resume(with: Result)", keepsOptionals: true
            ) {
                (continuation: ContinuationValue, call) in
                let result: WorkResult =
                    call.has("with")
                    ? try call.result("with")
                    : call.value("throwing").map(call.failure) ?? .success(call.value("returning") ?? .void)
                try continuation.resume(with: result, in: call.interpreter)
            }
        }
        alias("UnsafeContinuation", for: ContinuationValue.typeName)
    }
}
