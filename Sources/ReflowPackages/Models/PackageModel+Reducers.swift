/// The Composable Architecture's reducers and effects.
extension PackageModel {
    static let reducers: String = #"""
        public protocol Reducer {}
        public protocol CaseReducer {}
        public protocol ObservableState {}
        public protocol BindableAction {}
        public protocol ViewAction {}
        public typealias ReducerOf<R> = Reducer

        public enum PresentationAction<Action>: CasePathable { case dismiss, presented(Action) }

        public enum IdentifiedAction: CasePathable {
            case element(id: Untyped, action: Untyped)
            case popFrom(id: Untyped)
            case push(id: Untyped, state: Untyped)
        }

        public typealias IdentifiedActionOf<R> = IdentifiedAction
        public typealias StackAction<State, Action> = IdentifiedAction
        public typealias StackActionOf<R> = IdentifiedAction
        public typealias StackState<Element> = Array<Element>
        public typealias StackElementID = Int

        public extension Array {
            mutating func pop(from id: Int) { removeLast(Swift.max(0, count - id)) }
            mutating func pop(to id: Int) { pop(from: id + 1) }
        }

        @propertyWrapper public struct PresentationState<State>: Equatable {
            public var wrappedValue: State?
            public init(wrappedValue: State? = nil) { self.wrappedValue = wrappedValue }
            public var projectedValue: PresentationState { self }
        }

        public typealias Presents<State> = PresentationState<State>

        @propertyWrapper public struct BindingState<Value>: Equatable {
            public var wrappedValue: Value
            public init(wrappedValue: Value) { self.wrappedValue = wrappedValue }
        }

        public struct BindingAction {
            public let keyPath: Untyped
            let value: Untyped
            public static func set(_ keyPath: Untyped, _ value: Untyped) -> BindingAction { BindingAction(keyPath: keyPath, value: value) }
            public static func ~= (path: Untyped, action: BindingAction) -> Bool { _Model.name(path) == _Model.name(action.keyPath) }
        }

        func _reduce(_ reducers: [Untyped], _ state: inout Untyped, _ action: Untyped) -> Effect {
            let action = _Model.action(action, beside: state)
            var effects: [Effect] = []
            for reducer in reducers { effects.append(reducer.reduce(into: &state, action: action)) }
            return Effect.merge(effects)
        }

        public struct Reduce: Reducer {
            let run: (inout Untyped, Untyped) -> Effect
            public init(_ run: @escaping (inout Untyped, Untyped) -> Effect) { self.run = run }
            public func reduce(into state: inout Untyped, action: Untyped) -> Effect { run(&state, action) }
        }

        public func EmptyReducer() -> Reduce { Reduce { _, _ in .none } }

        public func CombineReducers(@ViewBuilder _ build: @escaping () -> Untyped) -> Reduce {
            Reduce { state, action in _reduce(_Model.items(build()), &state, action) }
        }

        public func BindingReducer(action path: Untyped = \.self) -> Reduce {
            Reduce { state, action in
                if let change = _Path.read(steps: _Model.steps(path) + [\.binding], of: action) {
                    state[keyPath: change.keyPath] = change.value
                }
                return .none
            }
        }

        /// Runs the feature of whichever case an enum of features is in.
        public func _CaseReducer() -> Reduce {
            Reduce { state, action in
                guard _Model.declares("_reducer", on: state), let reducer = state._reducer,
                    let name = _Model.caseName(state), _Model.caseName(action) == name
                else { return .none }
                var child = _Model.payload(state)[0]
                let effect = _reduce([reducer], &child, _Model.payload(action)[0])
                state = _Model.makeCase(name, [child], like: state)
                return effect.map { _Model.makeCase(name, [$0]) }
            }
        }

        public struct Scope: Reducer {
            let path: Untyped
            let action: Untyped
            let child: () -> Untyped

            public init(_ state: Untyped, action: Untyped, @ViewBuilder child: @escaping () -> Untyped) {
                path = state
                self.action = action
                self.child = child
            }

            public init(state: Untyped, action: Untyped, @ViewBuilder child: @escaping () -> Untyped) {
                self.init(state, action: action, child: child)
            }

            public func reduce(into state: inout Untyped, action parent: Untyped) -> Effect {
                let route = Route(state: path, action: action, in: state)
                guard let inner = route.extract(parent), var part = _Path.read(path, of: state) else { return .none }
                let effect = _reduceDismissible(child, &part, inner, route.isPresented ? route.dismissal : nil, route.embed)
                state = _Path.writing(part, steps: _Model.steps(path), of: state)
                return effect
            }
        }

        /// Runs a child, whose `dismiss` then sends `dismissal` to its parent.
        func _reduceDismissible(
            _ child: () -> Untyped, _ state: inout Untyped, _ action: Untyped, _ dismissal: Untyped?, _ embed: @escaping Untyped
        ) -> Effect {
            guard let dismissal else { return _reduce(_Model.items(child()), &state, action).map(embed) }
            var parent: Untyped? = nil
            let outer = DependencyValues._current
            DependencyValues._current.dismiss = DismissEffect { parent?(dismissal) }
            DependencyValues._current.isPresented = true
            let effect = _reduce(_Model.items(child()), &state, action).map(embed)
            DependencyValues._current = outer
            return Effect { send in
                parent = send
                return effect.start(send)
            }
        }

        public struct DismissEffect: DependencyKey {
            public static let liveValue = DismissEffect {}
            let dismiss: () -> Void
            public init(_ dismiss: @escaping () -> Void) { self.dismiss = dismiss }
            public func callAsFunction(animation: Animation? = nil) async { dismiss() }
        }

        enum IsPresentedKey: DependencyKey { static let liveValue = false }

        public extension DependencyValues {
            var dismiss: DismissEffect {
                get { self[DismissEffect.self] }
                set { self[DismissEffect.self] = newValue }
            }
            var isPresented: Bool {
                get { self[IsPresentedKey.self] }
                set { self[IsPresentedKey.self] = newValue }
            }
        }

        public extension Reducer {
            func reduce(into state: inout Untyped, action: Untyped) -> Effect {
                _Model.declares("body", on: self) ? _reduce(_Model.items(body), &state, action) : Effect.none
            }

            /// The child goes first, so that its parent can still dismiss it.
            func ifLet(_ path: Untyped, action cases: Untyped, @ViewBuilder then child: @escaping () -> Untyped = { _CaseReducer() }) -> Reduce {
                Reduce { state, action in
                    let route = Route(state: path, action: cases, in: state)
                    let old = _Path.read(path, of: state)
                    let effect = _reduce([Scope(path, action: cases, child: child), self], &state, action)
                    guard route.isPresented, let old, let inner = _Path.read(cases, of: action) else { return effect }
                    let isAlert = old is AlertState || _Model.payload(old).first is AlertState
                    if _Model.caseName(inner) == "dismiss" || (isAlert && _Path.read(path, of: state) == old) {
                        state[keyPath: _Model.steps(path)[0]] = nil
                    }
                    return effect
                }
            }

            func ifCaseLet(_ path: Untyped, action: Untyped, @ViewBuilder then child: @escaping () -> Untyped) -> Reduce {
                ifLet(path, action: action, then: child)
            }

            func forEach(_ path: Untyped, action cases: Untyped, @ViewBuilder element child: @escaping () -> Untyped = { _CaseReducer() }) -> Reduce {
                Reduce { state, action in
                    let route = Route(state: path, action: cases, in: state)
                    guard let inner = route.extract(action) else { return _reduce([self], &state, action) }
                    var effect = Effect.none
                    if case .element(let id, let own) = inner, let place = Route.place(id, in: state[keyPath: path]) {
                        var element = state[keyPath: path][place]
                        effect = _reduceDismissible(child, &element, own, route.embed(IdentifiedAction.popFrom(id: id))) {
                            route.embed(IdentifiedAction.element(id: id, action: $0))
                        }
                        state[keyPath: path][place] = element
                    }
                    if case .push(_, let element) = inner { state[keyPath: path].append(element) }
                    effect = effect.merge(with: _reduce([self], &state, action))
                    if case .popFrom(let id) = inner { state[keyPath: path].pop(from: id) }
                    return effect
                }
            }

            func onChange(of read: Untyped, @ViewBuilder _ reducer: @escaping Untyped) -> Reduce {
                Reduce { state, action in
                    let old = read(state)
                    let effect = _reduce([self], &state, action)
                    let new = read(state)
                    if old == new { return effect }
                    return effect.merge(with: _reduce(_Model.items(reducer(old, new)), &state, action))
                }
            }

            func transformDependency(_ path: Untyped, transform: @escaping (inout Untyped) -> Void) -> Reduce {
                Reduce { state, action in
                    let outer = DependencyValues._current
                    defer { DependencyValues._current = outer }
                    transform(&DependencyValues._current[keyPath: path])
                    return _reduce([self], &state, action)
                }
            }

            func dependency(_ path: Untyped, _ value: Untyped) -> Reduce { transformDependency(path) { $0 = value } }
            func _printChanges(_ printer: Untyped? = nil) -> Untyped { self }
            func signpost(_ prefix: String = "") -> Untyped { self }
        }
        """#

    static let effects: String = #"""
        public typealias EffectOf<R> = Effect

        final class Cancellation {
            static var running: [String: [Cancellation]] = [:]
            var isCancelled = false
            var tasks: [Untyped] = []

            static func cancel(_ key: String) {
                for effect in running.removeValue(forKey: key) ?? [] {
                    effect.isCancelled = true
                    for task in effect.tasks { task.cancel() }
                }
            }
        }

        public struct Send {
            let deliver: (Untyped) -> Void
            public func callAsFunction(_ action: Untyped, animation: Animation? = nil) { deliver(action) }
        }

        public struct Effect {
            /// Takes the way to send actions, and gives the tasks that it started.
            let start: (@escaping (Untyped) -> Void) -> [Untyped]

            public static var none: Effect { Effect { _ in [] } }

            public static func send(_ action: Untyped, animation: Animation? = nil) -> Effect {
                Effect { send in
                    send(action)
                    return []
                }
            }

            public static func run(
                priority: Untyped? = nil, name: String? = nil, operation: @escaping (Send) async throws -> Void,
                catch handler: ((Error, Send) async -> Void)? = nil
            ) -> Effect {
                Effect { deliver in
                    let task = Task {
                        do { try await operation(Send(deliver: deliver)) } catch {
                            if !Task.isCancelled, let handler { await handler(error, Send(deliver: deliver)) }
                        }
                    }
                    return [task]
                }
            }

            public static func cancel(id: Untyped) -> Effect {
                Effect { _ in
                    Cancellation.cancel(_Model.key(id))
                    return []
                }
            }

            public static func merge(_ effects: [Effect]) -> Effect { Effect { send in effects.flatMap { $0.start(send) } } }
            public static func merge(_ first: Effect, _ rest: Effect...) -> Effect { merge([first] + rest) }
            public static func concatenate(_ first: Effect, _ rest: Effect...) -> Effect { concatenate([first] + rest) }
            public static func concatenate(_ effects: [Effect]) -> Effect { effects.reduce(Effect.none) { $0.concatenate(with: $1) } }
            public func merge(with other: Effect) -> Effect { Effect.merge([self, other]) }
            public func animation(_ animation: Animation? = nil) -> Effect { self }
            public func map(_ transform: @escaping Untyped) -> Effect { Effect { send in self.start { send(transform($0)) } } }

            public func concatenate(with other: Effect) -> Effect {
                Effect { send in
                    let tasks = self.start(send)
                    if tasks.isEmpty { return other.start(send) }
                    let rest = Task {
                        await StoreTask(tasks: tasks).finish()
                        if !Task.isCancelled { await StoreTask(tasks: other.start(send)).finish() }
                    }
                    return tasks + [rest]
                }
            }

            public func cancellable(id: Untyped, cancelInFlight: Bool = false) -> Effect {
                Effect { send in
                    if cancelInFlight { Cancellation.cancel(_Model.key(id)) }
                    let effect = Cancellation()
                    Cancellation.running[_Model.key(id), default: []].append(effect)
                    effect.tasks = self.start { if !effect.isCancelled { send($0) } }
                    return effect.tasks
                }
            }
        }
        """#
}
