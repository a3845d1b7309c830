import ReflowInterpreter
import ReflowLayout

extension Vocabulary {
    mutating func declareScenes() {
        for name in ["WindowGroup", "Window"] as [Symbol] {
            view(
                name,
                """
                init(_ _: LocalizedStringKey? = nil, id _: String? = nil, content: () -> Content)
                init(_ _: LocalizedStringKey? = nil, id _: String? = nil, for _: D.Type,
                    content: (Binding<D?>) -> Content, defaultValue: (() -> D)? = nil)
                """, conformances: ["Scene"]
            ) { call in
                let content: Function? = call.closure("content")
                let value = try call.closure("defaultValue").map { try call.interpreter.call($0) } ?? .null
                let arguments = call.has("for") ? [BindingValue.constant(value).asValue] : []
                return { (scope: Scope) in
                    guard scope.claimWindow() else { return [] }
                    return [try scope.build(content, arguments).joined()]
                }
            }
        }
        // These scenes lie outside the window.
        view("Settings", "init(content _: () -> Content)", conformances: ["Scene"]) { _ in { _ in [] } }
        view(
            "ImmersiveSpace", "init(id _: String? = nil, for _: Data.Type? = nil, content _: () -> Content)",
            conformances: ["Scene"]
        ) { _ in { _ in [] } }
        view(
            "MenuBarExtra",
            """
            init(_ _: LocalizedStringKey? = nil, systemImage _: String? = nil, image _: String? = nil,
                isInserted _: Binding<Bool>? = nil, content _: () -> Content,
                label _: () -> Label = { EmptyView() })
            """, conformances: ["Scene"]
        ) { _ in { _ in [] } }
        for name in ["Sidebar", "Toolbar", "TextEditing", "TextFormatting", "Inspector", "Empty"] {
            view(Symbol(name + "Commands"), "init()", conformances: ["Scene"]) { _ in { _ in [] } }
        }

        modifier("defaultSize(width: CGFloat, height: CGFloat); defaultSize(_ size: CGSize)") { call in
            let size: Size = try call.optional() ?? Size(width: call.required("width"), height: call.required("height"))
            return .scene { $0.defaultSize = size }
        }
        modifier("windowResizability(_ resizability: WindowResizability)") { call in
            guard let choice = SceneInfo.Resizability(rawValue: try call.required(nil, as: Symbol.self).text) else {
                throw Call.Mismatch()
            }
            return .scene { $0.resizability = choice }
        }
        modifier("windowResizeAnchor(_ anchor: UnitPoint?)") { call in
            let anchor: UnitPoint? = try call.optional()
            return .scene { $0.resizeAnchor = anchor }
        }
        declareCommands()
    }

    private mutating func declareCommands() {
        view("CommandMenu", Forms.titled("content: () -> Content"), conformances: ["Commands"]) { call in
            let title: Value = try call.title() ?? .void
            let content: Function? = call.closure("content")
            return { (scope: Scope) in
                let menu = MenuName(name: try scope.child(0).expand(title).first?.label ?? "")
                return try scope.child(1).build(content).map { $0.with(trait: menu) }
            }
        }

        view(
            "CommandGroup",
            """
            init(after: CommandGroupPlacement, addition: () -> Content)
            init(before: CommandGroupPlacement, addition: () -> Content)
            init(replacing: CommandGroupPlacement, addition: () -> Content)
            """, conformances: ["Commands"]
        ) { call in
            let place: Symbol? = try call.optional("after") ?? call.optional("before") ?? call.optional("replacing")
            let menu = MenuName(name: Self.menu(holding: place?.text ?? ""))
            let content: Function? = call.closure("addition")
            return { try $0.build(content).map { $0.with(trait: menu) } }
        }

        modifier("commands(content: () -> Content)") { call in
            let content: Function? = call.closure("content")
            return .each { element, scope in
                let items: [MenuItem] = try scope.accessory.build(content).compactMap {
                    (command: Element) -> MenuItem? in
                    let action: TapAction? = command.first {
                        if case .tap(let action) = $0.mark { action } else { nil }
                    }
                    return action.map {
                        MenuItem(menu: command.trait(MenuName.self)?.name ?? "", title: command.label ?? "", action: $0)
                    }
                }
                return element.sending(SceneSetting { $0.menu += items })
            }
        }
    }

    private static func menu(holding placement: String) -> String {
        switch placement {
        case "newItem", "saveItem", "importExport", "printItem": "File"
        case "undoRedo", "pasteboard", "textEditing": "Edit"
        case "textFormatting": "Format"
        case "toolbar", "sidebar": "View"
        case "windowSize", "windowList", "windowArrangement", "singleWindowList": "Window"
        case "help": "Help"
        default: "App"
        }
    }
}

extension Effect {
    fileprivate static func scene(_ apply: @escaping @Sendable (inout SceneInfo) -> Void) -> Effect {
        .each { element, _ in element.sending(SceneSetting(apply: apply)) }
    }
}

/// A trait: the menu that a command belongs to.
struct MenuName: Sendable {
    let name: String
}
