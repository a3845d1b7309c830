import Testing

@testable import ReflowSession
@testable import TestSupport

struct ComposableArchitectureTests {
    /// A parent around a counter. `rest` follows its `Reduce`.
    private func session(
        state: String, action: String, reduce: String = "", rest: String = "", types: String = "", view: String
    ) throws -> Session {
        try Session(
            source: """
                import ComposableArchitecture
                @Reducer struct Counter {
                    @ObservableState struct State: Equatable, Identifiable { var id = 0; var count = 0 }
                    enum Action { case add(amount: Int), twice }
                    var body: some ReducerOf<Self> {
                        Reduce { state, action in
                            switch action {
                            case .add(let amount): state.count += amount; return .none
                            case .twice: return .merge(.send(.add(amount: 1)), .send(.add(amount: 1)))
                            }
                        }
                    }
                }
                struct CounterView: View {
                    let store: StoreOf<Counter>
                    var body: some View {
                        Text("Count \\(store.count)")
                        Button("Twice \\(store.state.id)") { store.send(.twice) }
                    }
                }
                @Reducer struct Parent {
                    \(types)
                    @ObservableState struct State { \(state) }
                    enum Action { \(action) }
                    var body: some Reducer<State, Action> {
                        Reduce { state, action in
                            switch action {
                            \(reduce)
                            default: break
                            }
                            return .none
                        }
                        \(rest)
                    }
                }
                struct ParentView: View {
                    @Bindable var store: StoreOf<Parent>
                    var body: some View { VStack { \(view) } }
                }
                #Preview { ParentView(store: Store(initialState: .init()) { Parent() }) }
                """)
    }

    private func expect(_ session: Session, shows text: String, sourceLocation: SourceLocation = #_sourceLocation) {
        #expect(session.words.contains(text), "\(session.words)", sourceLocation: sourceLocation)
        #expect(session.guesses == [], sourceLocation: sourceLocation)
    }

    @Test func aChildsActionsAndEffectsReachItAndItsParent() throws {
        var session = try session(
            state: "var counter = Counter.State(); var seen = 0", action: "case counter(Counter.Action)",
            reduce: "case .counter(.add): state.seen += 1",
            rest: #"Scope(state: \.counter, action: \.counter) { Counter() }"#,
            view: #"CounterView(store: store.scope(state: \.counter, action: \.counter)); Text("Seen \(store.seen)")"#)
        try session.play(#"tap "Twice 0""#)
        expect(session, shows: "Count 2")
        expect(session, shows: "Seen 2")
        try session.play("undo")
        expect(session, shows: "Count 0")
    }

    @Test func eachElementHasItsOwnStore() throws {
        var session = try session(
            state: "var rows: IdentifiedArrayOf<Counter.State> = [.init(id: 7), .init(count: 5)]",
            action: "case rows(IdentifiedActionOf<Counter>)", rest: #".forEach(\.rows, action: \.rows) { Counter() }"#,
            view: #"ForEach(store.scope(state: \.rows, action: \.rows)) { CounterView(store: $0) }"#)
        try session.play(#"tap "Twice 0""#)
        #expect(session.words == ["Count 0", "Twice 7", "Count 7", "Twice 0"])
    }

    @Test(arguments: [
        #"$store.scope(state: \.destination?.counter, action: \.destination.counter)"#,
        #"$store.scope(\.$destination, action: \.destination).counter"#,
    ])
    func aDestinationIsPresentedRunAndDismissed(item: String) throws {
        var session = try session(
            state: "@Presents var destination: Destination.State?",
            action: "case open, destination(PresentationAction<Destination.Action>)",
            reduce: "case .open: state.destination = .counter(.init(count: 4))",
            rest: #".ifLet(\.$destination, action: \.destination)"#,
            types: "@Reducer enum Destination { case counter(Counter), note(AlertState<Never>) }",
            view: #"""
                Button("Open") { store.send(.open) }
                    .sheet(item: \#(item)) { CounterView(store: $0) }
                Text(store.destination == nil ? "Closed" : "Shown")
                """#)
        try session.play(#"tap Open; tap "Twice 0""#)
        expect(session, shows: "Count 6")
        try session.play("back")
        expect(session, shows: "Closed")
    }

    @Test func aLinkPushesOntoTheStack() throws {
        var session = try session(
            state: "var path = StackState<Path.State>()", action: "case path(StackActionOf<Path>)",
            rest: #".forEach(\.path, action: \.path)"#,
            types: "typealias Inner = Counter; @Reducer enum Path { case counter(Inner) }",
            view: #"""
                NavigationStack(path: $store.scope(state: \.path, action: \.path)) {
                    NavigationLink("Go", state: Parent.Path.State.counter(Counter.State(count: 1)))
                    Text("Depth \(store.path.count)")
                } destination: { store in
                    switch store.case { case .counter(let store): CounterView(store: store) }
                }
                """#)
        try session.play(#"tap Go; tap "Twice 0""#)
        expect(session, shows: "Count 3")
        try session.play("back")
        expect(session, shows: "Depth 0")
    }

    @Test func bindingsSendActions() throws {
        var session = try session(
            state: #"var isOn = false; var isLoud = false; var log = "Log""#,
            action: "case binding(BindingAction<State>), loud(isOn: Bool)",
            reduce: #"case .binding(\.isOn): state.log += " bound"; case .loud(let isOn): state.log += " \(isOn)""#,
            rest: "BindingReducer()",
            view:
                #"Toggle("On", isOn: $store.isOn); Toggle("Loud", isOn: $store.isLoud.sending(\.loud)); Text("\(store.log) \(store.isOn) \(store.isLoud)")"#
        )
        try session.play("tap On; tap Loud")
        expect(session, shows: "Log bound true true false")
    }

    @Test func anEffectWaitsForTheClockAndCanBeCancelled() throws {
        var session = try session(
            state: "var ticks = 0", action: "case start, stop, tick",
            reduce: """
                case .start:
                    return .run { send in for await _ in clock.timer(interval: .seconds(1)) { await send(.tick) } }.cancellable(id: Job.timer)
                case .stop: return .cancel(id: Job.timer)
                case .tick: state.ticks += 1
                """, types: #"enum Job { case timer }; @Dependency(\.continuousClock) var clock"#,
            view:
                #"Button("Start") { store.send(.start) }; Button("Stop") { store.send(.stop) }; Text("Ticks \(store.ticks)")"#
        )
        try session.play("tap Start; wait 2.5; tap Stop; wait 5")
        expect(session, shows: "Ticks 2")
    }

    @Test func anAlertIsStateThatItsActionClears() throws {
        var session = try session(
            state: "@Presents var alert: AlertState<Action.Alert>?; var isDone = false",
            action: "case ask, alert(PresentationAction<Alert>); enum Alert { case confirm }",
            reduce: """
                case .ask: state.alert = AlertState { TextState("Sure?") } actions: { ButtonState(action: .confirm) { TextState("Yes") } }
                case .alert(.presented(.confirm)): state.isDone = true
                """, rest: #".ifLet(\.$alert, action: \.alert)"#,
            view: #"""
                Button("Ask") { store.send(.ask) }.alert($store.scope(state: \.alert, action: \.alert))
                Button("Answer") { store.send(.alert(.presented(.confirm))) }
                Text("\(store.alert != nil) \(store.isDone)")
                """#)
        try session.play("tap Ask")
        expect(session, shows: "true false")
        try session.play("tap Answer")
        expect(session, shows: "false true")
    }

    @Test func sharedStateIsOneValue() throws {
        var session = try session(
            state: #"@Shared(.inMemory("n")) var first = 1; @Shared(.inMemory("n")) var second = 2"#,
            action: "case add",
            reduce: "case .add: state.$first.withLock { $0 += 1 }",
            view:
                #"Button("Add") { store.send(.add) }; WithViewStore(store, observe: { $0.second }) { Text("Second \($0.state)") }"#
        )
        try session.play("tap Add")
        expect(session, shows: "Second 2")
    }
}
