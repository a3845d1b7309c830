import ReflowInterpreter
import Synchronization

/// Shares numbered jobs among the processor's cores.
struct Workers {
    let progress: (@Sendable (Int, Int) -> Void)?

    /// The results are in the jobs' order, and the error is that of the first job to fail, however they were shared.
    func map<Output: Sendable, Failure>(_ count: Int, _ job: (Int) throws(Failure) -> Output) throws(Failure)
        -> [Output]
    {
        let firstFailure: Atomic<Int> = Atomic(count)
        let finished: Mutex<Int> = Mutex(0)
        let results: [Result<Output, Failure>?] = LargeStack.mapConcurrently(Array(0..<count)) { (index: Int) in
            guard index < firstFailure.load(ordering: .relaxed) else { return nil }
            let result: Result<Output, Failure> = Result { () throws(Failure) in try job(index) }
            if case .failure = result { firstFailure.min(index, ordering: .relaxed) }
            finished.withLock { (finished: inout Int) in
                finished += 1
                progress?(finished, count)
            }
            return result
        }

        var outputs: [Output] = []
        for case let result? in results { outputs.append(try result.get()) }
        return outputs
    }
}
