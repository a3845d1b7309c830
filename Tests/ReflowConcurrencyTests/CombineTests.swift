import Testing

/// Combine does not exist on Linux, so the expected values follow Apple's documentation.
@Suite struct CombineTests {
    private static let declarations = """

        enum Problem: Error { case bad }
        enum Phase { case idle, busy }
        var bag = Set<AnyCancellable>()
        let a = PassthroughSubject<Int, Problem>()
        let b = PassthroughSubject<Int, Problem>()
        extension Publisher {
            func show() {
                sink { if case .failure(let error) = $0 { log(error) } else { log("end") } } receiveValue: { log($0) }
                    .store(in: &bag)
            }
        }
        final class Model: ObservableObject {
            @Published var count = 0
            @Published var names: [String] = []
            @Published var label: String
            init() { _label = Published(initialValue: "new") }
        }
        let model = Model()
        """

    @Test(arguments: [
        (
            "[1, 1, 2, 3, 4].publisher.removeDuplicates().filter { $0 != 3 }.map { $0 * 2 }.dropFirst().show()",
            "4@0 8@0 end@0"
        ),
        ("[\"1\", \"x\", \"2\"].publisher.compactMap { Int($0) }.scan(0, +).collect().show()", "[1, 3]@0 end@0"),
        ("(1...9).publisher.drop { $0 < 3 }.prefix(2).show()", "3@0 4@0 end@0"),
        ("a.first { $0 > 1 }.show(); a.send(1); a.send(2); a.send(3)", "2@0 end@0"),
        ("a.prepend(0).append(9).show(); a.send(1); a.send(completion: .finished)", "0@0 1@0 9@0 end@0"),
        ("a.tryMap { n -> Int in throw Problem.bad }.show(); a.send(1); a.send(2)", "bad@0"),
        (
            "a.catch { _ in Just(7) }.show(); a.replaceError(with: 8).show(); a.send(completion: .failure(.bad))",
            "7@0 end@0 8@0 end@0"
        ),
        (
            "var n = 0; Deferred { () -> Fail<Int, Problem> in n += 1; return Fail(error: .bad) }.retry(2).show(); log(n)",
            "bad@0 3@0"
        ),
        ("a.combineLatest(b) { $0 + $1 }.show(); a.send(1); b.send(10); a.send(2)", "11@0 12@0"),
        ("Publishers.Zip(a, b).map { $0 * $1 }.show(); a.send(2); a.send(3); b.send(10); b.send(100)", "20@0 300@0"),
        (
            "a.merge(with: b).show(); b.send(1); a.send(completion: .finished); b.send(2); b.send(completion: .finished)",
            "1@0 2@0 end@0"
        ),
        ("[a, b].publisher.switchToLatest().show(); a.send(1); b.send(2)", "2@0"),
        (
            "[a, b].publisher.flatMap(maxPublishers: .max(1)) { $0 }.show(); b.send(1); a.send(completion: .finished); b.send(2)",
            "2@0"
        ),
        ("a.receive(on: RunLoop.main).show(); a.send(2); log(1)", "1@0 2@0"),
        ("Just(1).delay(for: .seconds(2), scheduler: DispatchQueue.main).show(); await nap(3)", "1@2000 end@2000"),
        (
            "a.debounce(for: 0.3, scheduler: RunLoop.main).show(); a.send(1); await nap(0.2); a.send(2); await nap(1)",
            "2@500"
        ),
        (
            "a.throttle(for: 1, scheduler: RunLoop.main, latest: true).show(); for n in 1...3 { a.send(n); await nap(0.1) }; await nap(2)",
            "1@0 3@1000"
        ),
        ("a.timeout(1, scheduler: RunLoop.main) { Problem.bad }.show(); await nap(2)", "bad@1000"),
        (
            "Timer.publish(every: 1, on: .main, in: .common).autoconnect().scan(0) { n, _ in n + 1 }.prefix(2).show(); await nap(5)",
            "1@1000 2@2000 end@2000"
        ),
        (
            "let t = Timer.publish(every: 1, on: .main, in: .common).autoconnect(); t.map { _ in 1 }.show(); await nap(1.5); t.upstream.connect().cancel(); await nap(5)",
            "1@1000"
        ),
        (
            "Future<Int, Problem> { done in DispatchQueue.main.asyncAfter(deadline: .now() + 1) { done(.success(4)) } }.show(); await nap(2)",
            "4@1000 end@1000"
        ),
        (
            "let s = a.handleEvents(receiveOutput: { _ in log(0) }).share(); s.show(); s.show(); a.send(1)",
            "0@0 1@0 1@0"
        ),
        (
            "let s = CurrentValueSubject<Phase, Never>(.idle); s.show(); s.send(.busy); s.value = .idle; log(s.value)",
            "idle@0 busy@0 idle@0 idle@0"
        ),
        (
            "Task { for try await n in a.values { log(n) } }; await nap(1); a.send(1); await nap(1); a.send(2)",
            "1@1000 2@2000"
        ),
        (
            "model.$count.map { ($0, model.count) }.show(); model.count += 1; model.count = 1",
            "(0, 0)@0 (1, 0)@0 (1, 1)@0"
        ),
        ("model.$names.map(\\.count).show(); model.names.append(model.label); log(model.names)", "0@0 1@0 [\"new\"]@0"),
        (
            "model.objectWillChange.map { model.count }.show(); model.count = 5; model.objectWillChange.send()",
            "0@0 5@0"
        ),
        ("model.$count.map { \"n\\($0)\" }.assign(to: &model.$label); model.count = 2; log(model.label)", "n2@0"),
        ("Just(6).assign(to: \\.count, on: model).store(in: &bag); log(model.count)", "6@0"),
        ("a.show(); a.send(1); bag.removeAll(); a.send(2)", "1@0"),
        ("for _ in 0..<40 { a.show() }; bag.removeAll(); a.send(2)", ""),
        ("var c: AnyCancellable? = model.$count.sink { log($0) }; c = nil; model.count = 1", "0@0"),
        (
            "struct Relay: Publisher { func receive<S: Subscriber>(subscriber: S) { a.receive(subscriber: subscriber) } }; Relay().map { -$0 }.show(); a.send(1)",
            "-1@0"
        ),
        ("(1...3).publisher.collect(2).show()", "[1, 2]@0 [3]@0 end@0"),
        ("a.drop(untilOutputFrom: b).show(); a.send(1); b.send(0); a.send(2)", "2@0"),
    ])
    func publishersSendWhatCombineDocuments(source: String, expected: String) {
        #expect(Playback(source + Self.declarations).summary == expected)
    }
}
