extension PackageModel {
    static let composableArchitecture: PackageModel = PackageModel(
        name: "ComposableArchitecture", landmark: "Reducer.swift",
        source: [store, reducers, effects, storeViews, alerts].joined(separator: "\n"))

    private static let store: String = #"""
        @_exported import CasePaths
        @_exported import Dependencies
        @_exported import DependenciesMacros
        @_exported import IdentifiedCollections
        @_exported import Sharing

        public typealias StoreOf<R> = Store
        public typealias ViewStore = Store
        public typealias ViewStoreOf<R> = Store

        @Observable final class RootState {
            var value: Untyped
            init(_ value: Untyped) { self.value = value }
        }

        /// What `sending` asks the next write to a store to send in its place.
        var redirection: ((Store) -> Void)?

        @dynamicMemberLookup public final class Store: Identifiable, Observable, ObservableObject {
            public let id: String
            var _dismiss: () -> Void = {}
            private let _current: () -> Untyped
            private let _deliver: (Untyped) -> [Untyped]

            public init(
                initialState: @autoclosure () -> Untyped, @ViewBuilder reducer: () -> Untyped,
                withDependencies prepare: ((inout DependencyValues) -> Void)? = nil
            ) {
                var dependencies = DependencyValues._current
                if let prepare { prepare(&dependencies) }
                let reducers = withDependencies { $0 = dependencies } operation: { _Model.items(reducer()) }
                let root = withDependencies { $0 = dependencies } operation: {
                    RootState(_Model.typed(initialState(), as: "State", of: reducers.first))
                }
                func deliver(_ action: Untyped) -> [Untyped] {
                    var state = root.value
                    let effect = withDependencies { $0 = dependencies } operation: { _reduce(reducers, &state, action) }
                    root.value = state
                    return effect.start { _ = deliver($0) }
                }
                id = ""
                _current = { root.value }
                _deliver = deliver
            }

            public init(_ store: Store, observe: Untyped, send: Untyped? = nil, removeDuplicates: Untyped? = nil) {
                id = store.id
                _current = { observe(store.state) }
                _deliver = { action in store.send(send == nil ? action : send!(action)).tasks }
            }

            init(id: String, read: @escaping () -> Untyped, deliver: @escaping (Untyped) -> [Untyped]) {
                self.id = id
                _current = read
                _deliver = deliver
            }

            public var state: Untyped { _current() }
            public func withState(_ body: Untyped) -> Untyped { body(state) }

            public subscript(dynamicMember path: Untyped) -> Untyped {
                get { _Path.isCase(path, of: state) ? _Path.read(path, of: state) : state[keyPath: path] }
                set {
                    if let redirect = redirection {
                        redirection = nil
                        return redirect(self)
                    }
                    let action = _Model.makeCase("binding", [BindingAction(keyPath: path, value: newValue)])
                    send(_Model.hasAction("binding", beside: state) ? action : _Model.makeCase("view", [action]))
                }
            }

            @discardableResult
            public func send(_ action: Untyped, animation: Animation? = nil, transaction: Untyped? = nil) -> StoreTask {
                let typed = _Model.action(action, beside: state)
                guard let animation else { return StoreTask(tasks: _deliver(typed)) }
                return withAnimation(animation) { StoreTask(tasks: _deliver(typed)) }
            }

            public func binding(get: Untyped = { $0 }, send action: Untyped) -> Untyped {
                Binding(get: { get(self.state) }, set: { self.send(_Model.caseName(action) == nil ? action($0) : action) })
            }

            public func scope(state: Untyped, action: Untyped) -> Untyped { scope(state, action: action) }

            /// Nil for state that is absent, and a store for each element of a collection.
            public func scope(_ path: Untyped, action: Untyped) -> Untyped {
                guard let first = _Path.read(path, of: state) else { return nil }
                let route = Route(state: path, action: action, in: state)
                let child = Store(
                    id: "\(id)/\(_Model.name(path))/\(_Model.caseName(first) ?? "")",
                    read: { _Path.read(path, of: self.state) ?? first }, deliver: { self.send(route.embed($0)).tasks })
                child._dismiss = { self.send(route.dismissal) }
                return first is [Any] ? child._elements(areStacked: false) : child
            }

            func _elements(areStacked: Bool) -> [Store] {
                state.enumerated().map { place, first in
                    let key = areStacked || !_Model.declares("id", on: first) ? place : first.id
                    return Store(
                        id: "\(id)/\(key)", read: { Route.element(key, of: self.state) ?? first },
                        deliver: { self.send(IdentifiedAction.element(id: key, action: $0)).tasks })
                }
            }

            /// The case that an enum of features is in, holding a store where it holds a feature.
            public var `case`: Untyped {
                let name = _Model.caseName(state)!
                guard state._reducer != nil else { return _Model.makeCase(name, _Model.payload(state)) }
                let first = _Model.payload(state)[0]
                let child = Store(
                    id: id + "/" + name,
                    read: { _Model.caseName(self.state) == name ? _Model.payload(self.state)[0] : first },
                    deliver: { self.send(_Model.makeCase(name, [$0])).tasks })
                return _Model.makeCase(name, [child])
            }
        }

        public struct StoreTask {
            let tasks: [Untyped]
            public func finish() async { for task in tasks { await task.value } }
            public func cancel() { for task in tasks { task.cancel() } }
        }

        /// The way between a child's actions and its parent's.
        struct Route {
            let action: Untyped
            /// Whether the child is presented, which puts `.presented` after the first case.
            let isPresented: Bool

            init(state path: Untyped, action: Untyped, in state: Untyped) {
                self.action = action
                let name = _Model.name((_Model.steps(path) ?? []).first ?? \.self)
                isPresented = _Model.declares("_" + name, on: state) && _Model.wrapper(name, of: state) is PresentationState
            }

            private var steps: [Untyped] {
                var steps = _Model.steps(action) ?? []
                if isPresented, !steps.contains(where: { _Model.name($0) == "presented" }) { steps.insert(\.presented, at: 1) }
                return steps
            }

            func embed(_ child: Untyped) -> Untyped {
                guard _Model.steps(action) != nil else { return action(child) }
                return steps.reversed().reduce(child) { inner, step in
                    if let id = _Model.index(step) { return IdentifiedAction.element(id: id, action: inner) }
                    if _Model.name(step) == "presented" { return PresentationAction.presented(inner) }
                    return _Model.makeCase(_Model.name(step), [inner])
                }
            }

            func extract(_ parent: Untyped) -> Untyped? { _Path.read(steps: steps, of: parent) }

            var dismissal: Untyped { _Model.makeCase(_Model.name(steps[0]), [PresentationAction.dismiss]) }

            /// A stack's elements go by their place, and an identified array's by their id.
            static func place(_ id: Untyped, in elements: Untyped) -> Int? {
                if let first = elements.first, _Model.declares("id", on: first), let place = elements.index(id: id) { return place }
                guard let place = id as? Int, place < elements.count else { return nil }
                return place
            }

            static func element(_ id: Untyped, of elements: Untyped) -> Untyped? { place(id, in: elements).map { elements[$0] } }
        }
        """#
}
