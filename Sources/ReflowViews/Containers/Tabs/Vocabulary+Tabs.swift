import ReflowInterpreter

extension Vocabulary {
    mutating func declareTabs() {
        styles(
            "tabViewStyle", "TabViewStyle", builtIn: [.page, .verticalPage, .sidebarAdaptable, .tabBarOnly, .grouped])
        inertModifiers(
            """
            indexViewStyle tabPlacement tabBarMinimizeBehavior tabViewCustomization customizationBehavior
            tabViewSidebarHeader tabViewSidebarFooter tabViewSidebarBottomBar defaultAdaptableTabBarPlacement
            tabViewSearchActivation
            """)

        view("TabView", "init(selection: Binding<SelectionValue>? = nil, content: () -> Content)") { call in
            let selection: BindingValue? = try call.optional("selection")
            return TabView(content: call.content() ?? .void, selection: selection).elements
        }

        view(
            "Tab",
            """
            \(Forms.titledWithIcon("value: Value? = nil, role: TabRole? = nil, content: () -> Content"))
            init(value: Value? = nil, role: TabRole? = nil, content: () -> Content,
                label: () -> Label = { EmptyView() })
            """, conformances: ["TabContent"]
        ) { call in
            let title: Value? = try call.titleAndIcon()
            let (tag, isSearch): (Tag?, Bool) = (
                call.value("value").map(Tag.init), try call.optional("role") == Symbol("search")
            )
            let content: Value = call.content() ?? .void
            let label: Value? = title ?? call.content("label")
            return { (scope: Scope) in
                let item = TabItem(
                    label: label ?? (isSearch ? scope.symbol("magnifyingglass") : nil),
                    content: (content, scope.environment))
                let tab = Element(.zStack(.center), identity: scope.identity).with(trait: item)
                return [tag.map { tab.with(trait: $0) } ?? tab]
            }
        }

        view(
            "TabSection",
            """
            init(content: () -> Content, header _: () -> Header = { EmptyView() })
            init(_ _: LocalizedStringKey, content: () -> Content)
            """, conformances: ["TabContent"]
        ) { call in
            let content: Function? = call.closure("content")
            return { try $0.build(content) }
        }

        modifier("tabViewBottomAccessory(isEnabled: Bool = true, content: () -> Content)") { call in
            guard let content = call.content(), try call.optional("isEnabled") ?? true else { return .none }
            return .setting(TabView.accessoryKey, to: content)
        }
        modifier("tabItem(_ label: () -> V)") { call in
            let item = TabItem(label: call.content(nil) ?? call.value())
            return .trait(item)
        }
    }
}
