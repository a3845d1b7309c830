import ReflowInterpreter

extension Vocabulary {
    mutating func declareTabs() {
        styles("tabViewStyle", "TabViewStyle", builtIn: "page verticalPage sidebarAdaptable tabBarOnly grouped")
        inertModifiers(
            """
            indexViewStyle tabPlacement tabBarMinimizeBehavior tabViewCustomization customizationBehavior
            tabViewSidebarHeader tabViewSidebarFooter tabViewSidebarBottomBar defaultAdaptableTabBarPlacement
            tabViewSearchActivation
            """)

        view("TabView") { call in
            let selection: BindingValue? = try call.optional("selection")
            return TabView(content: call.content() ?? .void, selection: selection).elements
        }

        view("Tab", conformances: ["TabContent"]) { call in
            let title: Value? = try call.titleAndIcon()
            let (tag, isSearch): (Tag?, Bool) = (call.value("value").map(Tag.init), call.has("role"))
            let content: Value = call.content() ?? .void
            let label: Value? = title ?? call.content("label")
            return { (scope: Scope) in
                let item: TabItem = TabItem(
                    label: label ?? (isSearch ? scope.symbol("magnifyingglass") : nil),
                    content: (content, scope.environment))
                let tab: Element = Element(.zStack(.center), identity: scope.identity).with(trait: item)
                return [tag.map { tab.with(trait: $0) } ?? tab]
            }
        }

        view("TabSection", conformances: ["TabContent"]) { call in
            let content: Function? = call.closure("content")
            return { try $0.build(content) }
        }

        modifier("tabViewBottomAccessory") { call in
            guard try call.optional("isEnabled") ?? true, let content = call.content() else { return .none }
            return .setting(TabView.accessoryKey, to: content)
        }
        modifier("tabItem") { call in
            let item: TabItem = TabItem(label: call.content("label"))
            return .trait(item)
        }
    }
}
