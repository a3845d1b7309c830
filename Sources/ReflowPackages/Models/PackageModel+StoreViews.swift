/// The Composable Architecture's views, bindings and alerts.
extension PackageModel {
    static let storeViews: String = #"""
        public extension Binding {
            func scope(state: Untyped, action: Untyped) -> Untyped { scope(state, action: action) }

            /// Setting it to nil dismisses the child.
            func scope(_ path: Untyped, action: Untyped) -> Untyped {
                let store = wrappedValue
                let route = Route(state: path, action: action, in: store.state)
                if _Path.read(path, of: store.state) is [Any] {
                    return Store(id: "", read: { store.state[keyPath: path] }, deliver: { store.send(route.embed($0)).tasks })
                }
                return Binding<Untyped>(
                    get: { store.scope(path, action: action) },
                    set: { if $0 == nil, _Path.read(path, of: store.state) != nil { store.send(route.dismissal) } })
            }

            /// `$store.scope(…).edit`, for one case of an enum of features. On any other binding it is the plain member.
            func _member(_ path: Untyped) -> Untyped {
                let isScope = wrappedValue == nil || (wrappedValue is Store && _Model.declares("_reducer", on: wrappedValue.state))
                guard isScope else { return Binding<Untyped>(get: { wrappedValue[keyPath: path] }, set: { wrappedValue[keyPath: path] = $0 }) }
                return Binding<Untyped>(
                    get: { if let store = wrappedValue { return store.scope(path, action: path) } else { return nil } },
                    set: { if $0 == nil, let store = wrappedValue, _Path.read(path, of: store.state) != nil { wrappedValue = nil } })
            }

            func sending(_ action: Untyped) -> Untyped {
                Binding<Untyped>(
                    get: { self.wrappedValue },
                    set: { value in
                        redirection = { $0.send(Route(state: \.self, action: action, in: $0.state).embed(value)) }
                        self.wrappedValue = value
                        redirection = nil
                    })
            }
        }

        struct StackElement: Hashable {
            var place: Int
            var state: Untyped? = nil
            static func == (left: StackElement, right: StackElement) -> Bool { left.place == right.place }
            func hash(into hasher: inout Hasher) { hasher.combine(place) }
        }

        public extension NavigationStack {
            init(path: Store, @ViewBuilder root: @escaping () -> Untyped, @ViewBuilder destination: @escaping (Store) -> Untyped) {
                let elements = Binding<[StackElement]>(
                    get: { path.state.indices.map { StackElement(place: $0) } },
                    set: { new in
                        if new.count < path.state.count {
                            path.send(IdentifiedAction.popFrom(id: new.count))
                        } else if let state = new.last?.state {
                            path.send(IdentifiedAction.push(id: path.state.count, state: state))
                        }
                    })
                self.init(path: elements) {
                    root().navigationDestination(for: StackElement.self) { element in
                        if element.place >= 0, element.place < path.state.count {
                            destination(path._elements(areStacked: true)[element.place])
                        }
                    }
                }
            }
        }

        public extension NavigationLink {
            init(state: Untyped?, @ViewBuilder label: @escaping () -> Untyped) {
                self.init(value: state.map { StackElement(place: -1, state: $0) }, label: label)
            }

            init(_ title: Untyped, state: Untyped?) { self.init(state: state) { Text(title) } }
        }

        public func WithPerceptionTracking(@ViewBuilder content: () -> Untyped) -> some View { content() }

        public struct WithViewStore: View {
            let store: Store
            let content: (Store) -> Untyped

            public init(
                _ store: Store, observe: Untyped, send: Untyped? = nil, removeDuplicates: Untyped? = nil,
                @ViewBuilder content: @escaping (Store) -> Untyped
            ) {
                self.store = Store(store, observe: observe, send: send)
                self.content = content
            }

            public var body: some View { content(store) }
        }

        public func IfLetStore(
            _ store: Store?, @ViewBuilder then: (Store) -> Untyped, @ViewBuilder else other: () -> Untyped = { EmptyView() }
        ) -> some View {
            if let store { then(store) } else { other() }
        }

        public func ForEachStore(_ stores: [Store], @ViewBuilder content: @escaping (Store) -> Untyped) -> some View {
            ForEach(stores) { content($0) }
        }
        """#

    static let alerts: String = #"""
        public struct TextState: Equatable {
            let text: Untyped
            let words: String
            public init(_ content: Untyped) { (text, words) = (Text(content), "\(content)") }
            public init(verbatim content: String) { (text, words) = (Text(verbatim: content), content) }
            public static func == (left: TextState, right: TextState) -> Bool { left.words == right.words }
        }

        public extension Text {
            init(_ state: TextState) { self = state.text }
        }

        public struct ButtonState: Equatable {
            let role: ButtonRole?
            let action: Untyped?
            let label: TextState

            public init(role: ButtonRole? = nil, action: Untyped? = nil, label: () -> TextState) {
                self.role = role
                self.action = _Model.caseName(action) == "send" ? _Model.payload(action).first : action
                self.label = label()
            }
        }

        public typealias ConfirmationDialogState = AlertState

        public struct AlertState: Equatable {
            let title: TextState
            let buttons: [ButtonState]
            let message: TextState?

            public init(
                titleVisibility: Untyped? = nil, title: () -> TextState, @ViewBuilder actions: () -> Untyped = { nil },
                message: (() -> TextState)? = nil
            ) {
                self.title = title()
                buttons = _Model.items(actions())
                self.message = message?()
            }
        }

        struct AlertButtons: View {
            let store: Store?

            var body: some View {
                ForEach(Array((store?.state.buttons ?? []).enumerated()), id: \.offset) { _, button in
                    Button(role: button.role) {
                        if let action = button.action { store?.send(action) }
                    } label: {
                        Text(button.label)
                    }
                }
            }
        }

        func _isPresented(_ item: Untyped) -> Binding<Bool> {
            Binding(get: { item.wrappedValue != nil }, set: { if !$0 { item.wrappedValue = nil } })
        }

        /// For the modifiers that take a store in place of a binding.
        func _presenting(_ store: Store?) -> Untyped {
            Binding<Untyped>(get: { store }, set: { if $0 == nil { store?._dismiss() } })
        }

        public extension View {
        \#(storePresenters)

            func alert(store: Store?) -> some View { alert(_presenting(store)) }
            func confirmationDialog(store: Store?) -> some View { confirmationDialog(_presenting(store)) }

            /// Keeps the view's value the same as the model's.
            func bind(_ model: Untyped, to view: Untyped) -> some View {
                onChange(of: model.wrappedValue, initial: true) { view.wrappedValue = model.wrappedValue }
                    .onChange(of: view.wrappedValue) { model.wrappedValue = view.wrappedValue }
            }

            func alert(_ item: Binding<Untyped>) -> some View {
                alert(Text(item.wrappedValue?.state.title ?? TextState("")), isPresented: _isPresented(item)) {
                    AlertButtons(store: item.wrappedValue)
                } message: {
                    if let message = item.wrappedValue?.state.message { Text(message) }
                }
            }

            func confirmationDialog(_ item: Binding<Untyped>) -> some View {
                confirmationDialog(Text(item.wrappedValue?.state.title ?? TextState("")), isPresented: _isPresented(item)) {
                    AlertButtons(store: item.wrappedValue)
                } message: {
                    if let message = item.wrappedValue?.state.message { Text(message) }
                }
            }
        }
        """#

    private static var storePresenters: String {
        ["sheet", "popover", "fullScreenCover", "navigationDestination"].map { name in
            """
            func \(name)(store: Store?, @ViewBuilder content: @escaping (Store) -> Untyped) -> some View {
                \(name)(item: _presenting(store)) { content($0) }
            }
            """
        }.joined(separator: "\n")
    }
}
