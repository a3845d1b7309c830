import ReflowInterpreter
import ReflowLayout

extension Vocabulary {
    mutating func declareButtons() {
        styles(
            "buttonStyle", "ButtonStyle", "PrimitiveButtonStyle",
            builtIn: "plain borderless bordered borderedProminent glass glassProminent link accessoryBar card")
        styles("menuStyle", "MenuStyle", builtIn: "button borderlessButton")
        for name in ["controlSize", "buttonSizing", "buttonBorderShape"] as [Symbol] {
            modifier(name) { .setting(name, to: try $0.required()) }
        }
        inertModifiers(
            """
            buttonRepeatBehavior menuIndicator menuOrder menuActionDismissBehavior springLoadingBehavior
            signInWithAppleButtonStyle
            """)

        view("Button") { call in
            if let given = call.configuration() {
                return ButtonView(label: given.members["label"], calling: given.members["trigger"]).elements
            }
            let title: Value? = try call.titleAndIcon()
            let action: Value? = call.value("action") ?? call.value("intent") ?? call.closure()?.asValue
            var button: ButtonView = ButtonView(label: title ?? call.content("label"), calling: action)
            button.role = call.value("role") ?? .null
            guard button.label == nil else { return button.elements }
            let role: Symbol? = try call.interpreter.convert(button.role.unwrapped)
            let word: String =
                role == "destructive" ? "Delete" : role == "cancel" ? "Cancel" : role == "close" ? "Close" : "Done"
            return { [action = button.action] in try ButtonView(label: $0.text(word), action: action).elements(in: $0) }
        }

        // What these open lies outside the window.
        for name in ["Link", "PhotosPicker", "SettingsLink", "HelpLink"] as [Symbol] {
            view(name) { ButtonView(label: try $0.label()).elements }
        }
        systemButton("ShareLink", "Share…", symbol: "square.and.arrow.up")
        systemButton("PasteButton", "Paste", symbol: "doc.on.clipboard", takesLabel: false)
        systemButton("RenameButton", "Rename", symbol: "pencil", takesLabel: false)
        view("SignInWithAppleButton") { _ in
            { (scope: Scope) in
                let title: Element =
                    try scope.oneLine(size: 17, weight: .medium).label(scope.text("Sign in with Apple"), 0) ?? .empty
                let frame: FlexibleFrame = FlexibleFrame(
                    minWidth: 130, maxWidth: .infinity, minHeight: 30, maxHeight: .infinity)
                return [scope.control(title.inside(.flexibleFrame(frame)), isEstimated: true)]
            }
        }
        view("EditButton") { _ in { try ButtonView(label: $0.text("Edit")).elements(in: $0) } }

        view("Menu") { call in
            let given: StyleConfiguration? = call.configuration()
            let title: Value? = try call.titleAndIcon()
            let content: Value? = given?.members["content"] ?? call.content()
            let label: Value? = given?.members["label"] ?? title ?? call.content("label")
            return { (scope: Scope) in
                let members: [Symbol: Value] = ["label": label ?? .void, "content": content ?? .void]
                if let styled = try scope.declaredStyle("menuStyle", members) {
                    return [styled]
                }
                let isOpen: BindingValue = scope.ownState(.bool(false), named: "isOpen")
                let button: [Element] = try ButtonView(label: label, action: isOpen.toggle).elements(in: scope)
                guard let content, let menu = try scope.menu(content, while: isOpen, step: 1) else { return button }
                return button.map { $0.sending(menu) }
            }
        }
    }

    /// Declares a button whose label the system supplies unless the source gives one.
    private mutating func systemButton(_ name: Symbol, _ title: String, symbol: String, takesLabel: Bool = true) {
        view(name) { call in
            let given: Value? = try call.title()
            let label: Value? = takesLabel ? call.content("label") : nil
            let site: Site = call.implicitSite("Label")
            return { (scope: Scope) in
                let standard: LabelView = LabelView(title: given ?? scope.text(title), icon: scope.symbol(symbol))
                return try ButtonView(label: label ?? Value(ViewValue(site, standard.elements))).elements(in: scope)
            }
        }
    }
}

extension ButtonView {
    fileprivate init(label: Value?, calling action: Value?) {
        self.init(label: label) { (interpreter: Interpreter) in
            if case .function(let function) = action?.unwrapped { _ = try interpreter.call(function) }
        }
    }
}
