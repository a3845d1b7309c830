import ReflowInterpreter

extension Vocabulary {
    mutating func declareBars() {
        modifier(
            """
            navigationTitle(_ title: LocalizedStringKey)
            navigationBarTitle(_ title: LocalizedStringKey,
                displayMode: NavigationBarItem.TitleDisplayMode = .automatic)
            """
        ) { call in
            let bound: Value? = try (call.peek()?.native() as BindingValue?)?.get(in: call.interpreter)
            if bound != nil { _ = call.value() }
            let title: Value? = try bound?.asString.map { call.implicitText($0) } ?? call.title() ?? call.content(nil)
            let mode: Symbol? = try call.optional("displayMode")
            return .screen { (options: inout ScreenOptions) in
                options.title = title
                if mode == "inline" { options.wantsLargeTitle = false }
            }
        }
        modifier(
            """
            navigationBarTitleDisplayMode(_ displayMode: NavigationBarItem.TitleDisplayMode)
            toolbarTitleDisplayMode(_ mode: ToolbarTitleDisplayMode)
            """
        ) { call in
            let mode: Symbol? = try call.optional()
            return .screen { $0.wantsLargeTitle = mode == "automatic" ? nil : mode == "large" }
        }
        modifier("navigationSubtitle(_ subtitle: LocalizedStringKey)") { call in
            let subtitle: Value? = try call.title()
            return .screen { $0.subtitle = subtitle }
        }
        modifier("navigationBarHidden(_ hidden: Bool)") { call in
            let isHidden: Bool = try call.optional() ?? false
            return .screen { $0.hidesBar = isHidden }
        }
        modifier("navigationBarBackButtonHidden(_ hidesBackButton: Bool = true)") { call in
            let isHidden: Bool = try call.optional() ?? true
            return .screen { $0.hidesBackButton = isHidden }
        }
        modifier(
            """
            navigationSplitViewColumnWidth(_ width: CGFloat)
            navigationSplitViewColumnWidth(min _: CGFloat? = nil, ideal: CGFloat, max _: CGFloat? = nil)
            """
        ) { call in
            let width: Double? = try call.length() ?? call.length("ideal")
            return .screen { $0.columnWidth = width }
        }
        modifier(
            """
            searchable(text _: Binding<String>, isPresented _: Binding<Bool>? = nil,
                placement: SearchFieldPlacement = .automatic, prompt: Text? = nil,
                suggestions _: () -> S = { EmptyView() })
            searchable(text _: Binding<String>, tokens _: Binding<C>, suggestedTokens _: Binding<C>? = nil,
                isPresented _: Binding<Bool>? = nil, placement: SearchFieldPlacement = .automatic,
                prompt: Text? = nil, token _: (C.Element) -> T)
            searchable(text _: Binding<String>, editableTokens _: Binding<C>,
                isPresented _: Binding<Bool>? = nil, placement: SearchFieldPlacement = .automatic,
                prompt: Text? = nil, token _: (Binding<C.Element>) -> T)
            """
        ) { call in
            let prompt: Value? = try call.title("prompt")
            var isInDrawer: Bool = false
            if case .implicit(let chain) = call.value("placement") {
                isInDrawer = chain.firstName == "navigationBarDrawer"
            }
            return .screen { [isInDrawer] in $0.search = (prompt, isInDrawer) }
        }
        declareToolbars()
        declareBarLooks()
        inertModifiers(
            """
            navigationDocument
            toolbarForegroundStyle toolbarRole toolbarTitleMenu sharedBackgroundVisibility searchScopes searchSuggestions
            searchCompletion searchFocused searchDictationBehavior searchPresentationToolbarBehavior searchToolbarBehavior
            searchSelection dialogIcon dialogSeverity dialogSuppressionToggle dismissalConfirmationDialog
            """)
    }

    private mutating func declareBarLooks() {
        modifier(
            """
            toolbarBackground(_ style: S, for bars: ToolbarPlacement...)
            toolbarBackgroundVisibility(_ visibility: Visibility, for bars: ToolbarPlacement...)
            """
        ) { call in
            guard let given = call.value() else { return .none }
            let name = call.interpreter.silently { [interpreter = call.interpreter] in
                Symbol.convert(given, in: interpreter)
            }
            if let name, ["visible", "hidden", "automatic"].contains(name) {
                return .bars(&call) { $0.isVisible = name == "automatic" ? nil : name == "visible" }
            }
            let paint = try call.interpreter.paint(of: given, as: "ShapeStyle", "Color")
            return .bars(&call) { $0.paint = paint }
        }
        modifier("toolbarColorScheme(_ colorScheme: ColorScheme?, for bars: ToolbarPlacement...)") { call in
            let scheme: ColorScheme? = try call.drawn()
            return .bars(&call) { $0.scheme = scheme }
        }
    }

    private mutating func declareToolbars() {
        modifier(
            """
            toolbar(content: () -> Content)
            toolbar(id _: String, content: () -> Content)
            toolbar(removing defaultItemKind: ToolbarDefaultItemKind?)
            toolbar(_ visibility: Visibility, for bars: ToolbarPlacement...)
            toolbarVisibility(_ visibility: Visibility, for bars: ToolbarPlacement...)
            """
        ) { call in
            if call.has("removing") {
                return try call.optional("removing") == Symbol("title") ? .screen { $0.hidesTitle = true } : .none
            }
            guard let visibility: Symbol = try call.optional() else { return .toolbar([(nil, call.content())]) }
            let bars: [Symbol] = call.rest().compactMap {
                Symbol.convert($0.value, in: call.interpreter)
            }
            return .once { (element: Element, _: Scope) in
                guard visibility == "hidden" else { return element }
                let marked: Element = bars.contains("tabBar") ? element.sending(ScreenOptions.HidesTabBar()) : element
                guard bars.isEmpty || bars.contains("navigationBar") || bars.contains("automatic") else {
                    return marked
                }
                return marked.sending(ScreenOptions.Setting { $0.hidesBar = true })
            }
        }
        modifier("navigationBarItems(leading: L? = nil, trailing: T? = nil)") { call in
            .toolbar([
                (Symbol("topBarLeading"), call.value("leading")), (Symbol("topBarTrailing"), call.value("trailing")),
            ])
        }

        for name in ["ToolbarItem", "ToolbarItemGroup"] as [Symbol] {
            view(
                name,
                """
                init(id _: String? = nil, placement: ToolbarItemPlacement = .automatic,
                    showsByDefault _: Bool = true, content: () -> Content, label _: () -> Label = { EmptyView() })
                """, conformances: ["ToolbarContent"]
            ) { call in
                let placement = ScreenOptions.Placement(
                    name: try call.optional("placement") ?? "automatic")
                let content: Function? = call.closure("content")
                return { try $0.build(content).map { $0.with(trait: placement) } }
            }
        }
        let itemless: KeyValuePairs<Symbol, String> = [
            "ToolbarSpacer": "init(_ _: SpacerSizing = .flexible, placement _: ToolbarItemPlacement = .automatic)",
            "ToolbarTitleMenu": "init(); init(content _: () -> Content)",
            "DefaultToolbarItem":
                "init(kind _: ToolbarDefaultItemKind, placement _: ToolbarItemPlacement = .automatic)",
        ]
        for (name, forms) in itemless { view(name, forms, conformances: ["ToolbarContent"]) { _ in { _ in [] } } }
    }
}

extension Effect {
    fileprivate static func screen(_ apply: @escaping @Sendable (inout ScreenOptions) -> Void) -> Effect {
        .signal(ScreenOptions.Setting(apply: apply))
    }

    /// Changes the look of the bars that the rest of the call names. iOS 26's tab bar is glass whatever it is asked.
    fileprivate static func bars(_ call: inout Call, _ change: @escaping @Sendable (inout BarLook) -> Void) -> Effect {
        let bars = call.rest().compactMap { Symbol.convert($0.value, in: call.interpreter) }
        return .screen { options in
            if bars.isEmpty || bars.contains("navigationBar") || bars.contains("automatic") { change(&options.topLook) }
            if bars.contains("bottomBar") { change(&options.bottomLook) }
        }
    }

    /// Adds toolbar items, which are built only where there is a screen to show them.
    fileprivate static func toolbar(_ groups: [(placement: Symbol?, content: Value?)]) -> Effect {
        .once { (element: Element, scope: Scope) in
            guard scope.environment[Screen.largeTitleKey] != nil else { return element }
            let items: [Element] = try groups.enumerated().flatMap {
                (index: Int, group: (placement: Symbol?, content: Value?)) in
                try scope.accessory.child(index).inBar.expand(group.content ?? .void).map { (item: Element) in
                    group.placement.map { item.with(trait: ScreenOptions.Placement(name: $0)) } ?? item
                }
            }
            return element.sending(ScreenOptions.Setting { $0.items += items })
        }
    }
}
