import Testing

@testable import ReflowShell

struct ProgressBarTests {
    @Test(arguments: [(0, 5.0, ""), (10, 0.5, ""), (25, 4, ", 12 s left"), (10, 30, ", 5 min left")])
    func tellsTheTimeLeftOnceThereIsEnoughToGoBy(done: Int, elapsed: Double, wording: String) {
        #expect(ProgressBar.timeLeft(done: done, total: 100, after: elapsed) == wording)
    }
}
