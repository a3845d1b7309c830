import Foundation
import ReflowInterpreter
import Testing

@Suite struct AwaitingTests {
    @Test(arguments: ["awaiting", "library"]) func aProgramPrintsWhatItPrintsWhenCompiled(name: String) throws {
        func text(_ ending: String) throws -> String {
            let folder = URL(fileURLWithPath: #filePath).deletingLastPathComponent()
            return try String(contentsOf: folder.appending(path: "Programs/\(name).\(ending)"), encoding: .utf8)
        }
        let playback = Playback(try text("txt"))
        #expect(playback.warnings == [] && playback.error == nil)
        let expected = try text("output").split(separator: "\n").map(String.init)
        #expect(playback.lines.count == expected.count)
        for (interpreted, real) in zip(playback.lines, expected) { #expect(interpreted == real) }
    }

    @Test(arguments: [
        (
            "Task { log(1); await nap(0.2); log(4) }; Task { log(2); await nap(0.1); log(3) }; log(0); await nap(1)",
            "0@0 1@0 2@0 3@100 4@200"
        ),
        (
            "func f() async { async let a: () = nap(1); async let b: () = nap(2); _ = await (a, b); log(1) }; await f()",
            "1@2000"
        ),
        (
            "func g() async { await nap(9); log(Task.isCancelled) }; func f() async { async let a: () = g(); await nap(1) }; await f(); await nap(1)",
            "true@1000"
        ),
        (
            "await withTaskGroup(of: Int.self) { g in for n in [3, 1, 2] { g.addTask { await nap(Double(n)); return n } }; for await n in g { log(n) } }",
            "1@1000 2@2000 3@3000"
        ),
        (
            "let t = Task { await withTaskCancellationHandler { await nap(5); log(2) } onCancel: { log(1) } }; await nap(1); t.cancel(); await nap(1)",
            "1@1000 2@1000"
        ),
        (
            "func f() async { let s = ContinuousClock.now; try? await Task.sleep(until: s + .seconds(2)); log(1) }; await f()",
            "1@2000"
        ),
        (
            "DispatchQueue.main.asyncAfter(deadline: .now() + 0.5) { log(3) }; DispatchQueue.global().async { DispatchQueue.main.async { log(2) } }; DispatchQueue.main.async { log(1) }; log(0); await nap(1)",
            "0@0 1@0 2@0 3@500"
        ),
        (
            "let w = DispatchWorkItem { log(1) }; DispatchQueue.main.asyncAfter(deadline: DispatchTime.now() + .seconds(1), execute: w); w.cancel(); await nap(2); log(w.isCancelled)",
            "true@2000"
        ),
        ("let g = DispatchGroup(); g.enter(); g.notify(queue: .main) { log(1) }; await nap(1); g.leave()", "1@1000"),
        (
            "var n = 0; Timer.scheduledTimer(withTimeInterval: 0.1, repeats: true) { t in n += 1; log(n); if n == 3 { t.invalidate() } }; await nap(1)",
            "1@100 2@200 3@300"
        ),
        (
            "extension Notification.Name { static let ping = Self(\"ping\") }; let c = NotificationCenter.default; let o = c.addObserver(forName: .ping, object: nil, queue: .main) { log($0.userInfo?[\"n\"] as? Int ?? 0) }; c.post(name: .ping, object: nil, userInfo: [\"n\": 4]); c.removeObserver(o); c.post(name: .ping, object: nil)",
            "4@0"
        ),
        (
            "extension UInt64 { static var half: Self { 500_000_000 } }; try await Task.sleep(nanoseconds: .half); log(1)",
            "1@500"
        ),
        (
            "func f() async throws { try await Task.sleep(for: await ContinuousClock().measure { await nap(2) }) }; try await f(); log(1)",
            "1@4000"
        ),
    ])
    func workRunsInAFixedOrderOnTheClock(source: String, expected: String) {
        #expect(Playback(source).summary == expected)
    }

    @Test func aSelectorCallsItsMethod() {
        let playback = Playback(
            """
            final class Watcher {
                let name = Notification.Name("ping")
                func start() {
                    NotificationCenter.default.addObserver(self, selector: #selector(heard(note:)), name: name, object: nil)
                    Timer.scheduledTimer(timeInterval: 1, target: self, selector: #selector(Watcher.tick), userInfo: nil, repeats: true)
                }
                @objc func tick() { NotificationCenter.default.post(name: name, object: nil) }
                @objc func heard(note: Notification) {
                    log(note.name.rawValue)
                    NotificationCenter.default.removeObserver(self)
                }
            }
            Watcher().start()
            try await Task.sleep(nanoseconds: 3 * NSEC_PER_SEC)
            """)
        #expect(playback.summary == "ping@1000")
    }

    @Test func waitingOutsideATaskIsAGuess() {
        let playback = Playback("func slow() async -> Int { await nap(1); return 1 }\nlet answer = await slow()")
        #expect(playback.error == nil && playback.warnings.count == 1)
    }

    @Test func theNetworkNeverAnswers() {
        let playback = Playback(
            """
            let url = URL(string: "https://example.com")!
            Task { _ = try await URLSession.shared.data(from: url); log("answered") }
            URLSession.shared.dataTask(with: url) { _, _, _ in log("answered") }.resume()
            await nap(100)
            """)
        #expect(playback.summary == "")
        #expect(playback.waits.map(\.cause) == [.network, .network] && playback.waits.map(\.position.line) == [2, 3])
    }

    @Test func aCopyOfTheHeapGoesOnByItself() throws {
        let source =
            "var n = 0\nfunc count() async { for i in 1...3 { try? await Task.sleep(for: .seconds(1)); n += i } }"
        let program = Program(files: [SourceFile(path: "main.swift", text: source)])
        func run(_ text: String, from heap: Heap) throws -> (text: String, heap: Heap) {
            try LargeStack.run {
                let interpreter = Interpreter(program: program, library: Playback.library, heap: heap)
                return (try interpreter.printed(LooseExpression(text)), interpreter.takeHeap())
            }
        }
        let started = try run(
            "Task { await count() }; try await Task.sleep(for: .seconds(1.5)); return n", from: Heap())
        let later = (0..<2).map { _ in
            try? run("try await Task.sleep(for: .seconds(5)); return n", from: started.heap).text
        }
        #expect(started.text == "1" && later == ["6", "6"])
    }

    @Test(arguments: [
        "Task { while true { await Task.yield() } }", "func again() { DispatchQueue.main.async { again() } }; again()",
        "func again() { Task { again() } }; again()",
    ])
    func workThatNeverLetsUpLeavesTheClockRunning(source: String) {
        #expect(Playback(source + "; await nap(0.1); log(1)").summary == "1@100")
    }

    @Test(arguments: [
        "Task { while true {} }", "func fork() { Task { fork() }; Task { fork() } }; fork()",
        "func down() async { await Task.yield(); await down() }; await down()",
        "Timer.scheduledTimer(withTimeInterval: 0, repeats: true) { _ in }; await nap(1e9)",
        "let s = PassthroughSubject<Int, Never>(); let c = s.sink { s.send($0) }; c; s.send(1)",
        "let (s, f) = AsyncStream.makeStream(of: Int.self); while true { f.yield(1) }",
    ])
    func endlessWorkMeetsALimit(source: String) {
        var limits = Limits()
        (limits.steps, limits.depth) = (100_000, 300)
        #expect(Playback(source, limits: limits).error?.kind == .limit)
    }

    @Test func aLoopOverSomethingUnknownIsHeld() {
        let playback = Playback("Task { while true { await Sensor.next() } }")
        #expect(
            playback.error == nil
                && playback.warnings.last == "1: this loop awaits something unknown, so it is held after 1000 rounds")
    }

    @Test func aTrapFailsUnlessAGuessCameFirst() {
        #expect(Playback("Task { fatalError(\"no\") }").error?.kind == .trap)
        let guessed = Playback("Task { guard Service.isUp else { fatalError(\"no\") } }; Task { log(1) }")
        #expect(guessed.error == nil && guessed.lines == ["1@0"] && guessed.warnings.count == 2)
    }

    @Test func everyDeclarationParses() {
        let library = Playback.library
        let members = library.typeNames.compactMap(library.type).flatMap(\.members.declarations)
        #expect(
            (library.declarations + members).filter { $0.text != $0.name.text && !$0.isWellFormed }.map(\.text) == [])
    }
}
