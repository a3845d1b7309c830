import ReflowInterpreter
import Synchronization

/// Shares numbered jobs among the processor's cores.
struct Workers {
    let progress: (@Sendable (Int, Int) -> Void)?

    /// The results are in the jobs' order, and the error is that of the first job to fail, however they were shared.
    func map<Output: Sendable>(_ count: Int, _ job: (Int) throws(CommandError) -> Output) throws(CommandError)
        -> [Output]
    {
        let firstFailure: Atomic<Int> = Atomic(count)
        let finished: Mutex<Int> = Mutex(0)
        let results: [Result<Output, CommandError>?] = LargeStack.mapConcurrently(Array(0..<count)) { (index: Int) in
            guard index < firstFailure.load(ordering: .relaxed) else { return nil }
            let result: Result<Output, CommandError> = Result { () throws(CommandError) in try job(index) }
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

    /// The answer of the first job that has one, however they were shared. Later jobs may not run.
    static func first<Output: Sendable>(among count: Int, _ job: (Int) -> Output?) -> Output? {
        let earliest: Atomic<Int> = Atomic(count)
        let answers: [Output?] = LargeStack.mapConcurrently(Array(0..<count)) { (index: Int) in
            guard index < earliest.load(ordering: .relaxed), let answer = job(index) else { return nil }
            earliest.min(index, ordering: .relaxed)
            return answer
        }
        return answers.lazy.compactMap { $0 }.first
    }
}
