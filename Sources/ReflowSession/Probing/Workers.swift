import ReflowInterpreter
import Synchronization

/// Shares numbered jobs among the processor's cores.
struct Workers {
    let progress: (@Sendable (Int, Int) -> Void)?

    /// The results are in the jobs' order, and the error is that of the first job to fail, however they were shared.
    func map<Output: Sendable>(_ count: Int, _ job: (Int) throws(CommandError) -> Output) throws(CommandError)
        -> [Output]
    {
        let next: Atomic<Int> = Atomic(0)
        let results: Mutex<[Int: Result<Output, CommandError>]> = Mutex([:])
        LargeStack.runConcurrently(workers: min(count, LargeStack.processorCount)) { _ in
            while case let index = next.add(1, ordering: .relaxed).oldValue, index < count {
                let result: Result<Output, CommandError> = Result { () throws(CommandError) in try job(index) }
                if case .failure = result { next.store(count, ordering: .relaxed) }
                results.withLock { results in
                    results[index] = result
                    progress?(results.count, count)
                }
            }
        }
        var outputs: [Output] = []
        for (_, result) in results.withLock({ $0 }).sorted(by: { $0.key < $1.key }) { outputs.append(try result.get()) }
        return outputs
    }
}
