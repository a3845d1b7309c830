import ReflowInterpreter
import ReflowLayout

extension Vocabulary {
    mutating func declareNavigation() {
        styles("navigationViewStyle", "NavigationViewStyle", builtIn: [.stack, .columns, .doubleColumn])
        styles("navigationSplitViewStyle", "NavigationSplitViewStyle", builtIn: [.balanced, .prominentDetail])
        inertModifiers("isDetailLink")
        modifier("navigationLinkIndicatorVisibility(_ visibility: Visibility)") {
            .setting($0.name, to: try $0.required())
        }
        // An array has all of a path's members that views use.
        library.define("NavigationPath") { $0.initializer("init(); init(_ elements: S)") { $0.value() ?? .array([]) } }
        library.define("NavigationSplitViewVisibility") { type in
            for name in ["all", "automatic", "doubleColumn", "detailOnly"] as [Symbol] { type.constant(name, name) }
        }

        view("NavigationStack", "init(path: Binding<Data>? = nil, root: () -> Root)") { call in
            let path: BindingValue? = try call.optional("path")
            let root: Value = call.content("root") ?? .void
            return { [try Self.navigationStack(root, path: path, in: $0)] }
        }

        view("NavigationView", "init(content: () -> Content)") { call in
            let content: Function = try call.requiredClosure("content")
            return { (scope: Scope) in
                // Its first view is the root, and the others fill further columns where there is room.
                let built: Value = try scope.output(of: content)
                var columns: [Value] = [built]
                if case .built(let block) = built, block.items.count > 1 {
                    columns = block.items.prefix(3).map(\.value)
                }
                guard columns.count > 1, scope.builtInStyle("navigationViewStyle") != .stack else {
                    return [try Self.navigationStack(columns[0], path: nil, in: scope)]
                }
                return try SplitView(columns: columns, visibility: nil).elements(in: scope)
            }
        }

        view(
            "NavigationSplitView",
            """
            init(columnVisibility: Binding<NavigationSplitViewVisibility>? = nil,
                preferredCompactColumn: Binding<NavigationSplitViewColumn>? = nil, sidebar: () -> Sidebar,
                content: () -> Content = { EmptyView() }, detail: () -> Detail)
            """
        ) { call in
            let visibility: BindingValue? = try call.optional("columnVisibility")
            let columns: [Value?] = [call.content("sidebar"), call.content("content"), call.content("detail")]
            return SplitView(
                columns: columns.compactMap { $0 }, visibility: visibility,
                preferredCompactColumn: try call.optional("preferredCompactColumn")
            ).elements
        }
        view(
            "NavigationLink",
            """
            init(destination: () -> Destination, label: () -> Label)
            init(value: P?, label: () -> Label)
            \(Forms.titled("destination: () -> Destination"))
            \(Forms.titled("value: P?"))
            init(isActive: Binding<Bool>, destination: () -> Destination, label: () -> Label)
            init(destination: Destination, isActive: Binding<Bool>, label: () -> Label)
            \(Forms.titled("isActive: Binding<Bool>, destination: () -> Destination"))
            \(Forms.titled("destination: Destination, isActive: Binding<Bool>"))
            init(tag: V, selection: Binding<V?>, destination: () -> Destination, label: () -> Label)
            init(destination: Destination, tag: V, selection: Binding<V?>, label: () -> Label)
            \(Forms.titled("tag: V, selection: Binding<V?>, destination: () -> Destination"))
            \(Forms.titled("destination: Destination, tag: V, selection: Binding<V?>"))
            """
        ) { call in
            let title: Value? = try call.title()
            let value: Value? = call.value("value")
            let destination: Value? =
                value == nil ? call.labelledValue("destination") ?? call.content("destination") : nil
            let link = NavigationLink(
                label: title ?? call.content("label"), value: value, destination: destination,
                activation: try call.binding("isActive").map { ($0, .bool(true), .bool(false)) }
                    ?? call.binding("selection").map { ($0, call.value("tag") ?? .null, .null) })
            return link.elements
        }

        modifier(
            """
            navigationDestination(for data: D.Type, destination: (D) -> C)
            navigationDestination(isPresented: Binding<Bool>, destination: () -> V)
            navigationDestination(item: Binding<D?>, destination: (D) -> C)
            """
        ) { call in
            if call.has("for") {
                let content = try call.requiredClosure("destination")
                guard let type: RuntimeType = try call.optional("for") else { return .none }
                return .signal(NavigationDestination(type: type, content: content))
            }
            let content = try ConditionalContent(&call, content: "destination")
            return .once { (element: Element, scope: Scope) in
                guard let (view, dismissal) = try content.current(in: scope.interpreter) else { return element }
                return element.sending(Push(view: view, dismissal: dismissal, identity: scope.accessory.identity))
            }
        }
    }

    private static func navigationStack(_ root: Value, path: BindingValue?, in scope: Scope) throws -> Element {
        // In a collapsed split view, the stack's bar takes the place of the column's, back button included.
        let column: Value? = scope.environment[Screen.collapsedColumnKey]
        var stack = ScreenStack(path: path, in: scope.with { $0[Screen.collapsedColumnKey] = nil })
        try stack.add(root, step: 0, dismissal: column?.native())
        try stack.advanceToTop()
        let element: Element = scope.view(.chrome, nil, [try stack.top()])
        return column == nil ? element : element.sending(ScreenOptions.Setting { $0.hidesBar = true })
    }
}

extension Call {
    /// Takes a labelled argument that is a view already, so that a trailing closure is left for the label.
    fileprivate mutating func labelledValue(_ label: Symbol) -> Value? {
        if case .function = peek(label) { nil } else { value(label) }
    }
}
