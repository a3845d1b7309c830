import Dispatch
import ReflowInterpreter
import ReflowViews
import Synchronization

extension Session {
    /// Parses unless Ctrl-C comes first. The parser cannot be stopped, so it is left to finish unheeded.
    func interruptibly<Output: Sendable>(_ make: @escaping @Sendable () throws -> Output) throws -> Output {
        guard configuration.isAttended else { return try make() }
        let outcome: Mutex<Result<Output, any Error>?> = Mutex(nil)
        let done = DispatchSemaphore(value: 0)
        DispatchQueue.global().async {
            let result: Result<Output, any Error> = Result { try LargeStack.run(make) }
            outcome.withLock { $0 = result }
            done.signal()
        }
        while !configuration.interruption.isRequested {
            if let result = outcome.withLock({ $0 }) { return try result.get() }
            _ = done.wait(timeout: .now() + .milliseconds(20))
        }
        throw CommandError.interrupted
    }
}
