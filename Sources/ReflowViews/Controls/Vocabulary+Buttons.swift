import ReflowInterpreter
import ReflowLayout

extension Vocabulary {
    mutating func declareButtons() {
        styles(
            "buttonStyle", "ButtonStyle", "PrimitiveButtonStyle",
            builtIn: [
                .plain, .borderless, .bordered, .borderedProminent, .glass, .glassProminent, .link, .accessoryBar,
                .card,
            ])
        styles("menuStyle", "MenuStyle", builtIn: [.button, .borderlessButton])
        modifier(
            """
            controlSize(_ controlSize: ControlSize)
            buttonSizing(_ sizing: ButtonSizing)
            buttonBorderShape(_ shape: ButtonBorderShape)
            """
        ) { .setting($0.name, to: try $0.required()) }
        inertModifiers(
            """
            buttonRepeatBehavior menuIndicator menuOrder menuActionDismissBehavior springLoadingBehavior
            signInWithAppleButtonStyle
            """)

        view(
            "Button",
            """
            init(role: ButtonRole? = nil, action: () -> Void, label: () -> Label)
            \(Forms.titledWithIcon("role: ButtonRole? = nil, action: () -> Void"))
            init(role: ButtonRole, action: () -> Void)
            init(_ configuration: PrimitiveButtonStyleConfiguration)
            init(role: ButtonRole? = nil, intent: some AppIntent, label: () -> Label)
            \(Forms.titledWithIcon("role: ButtonRole? = nil, intent: some AppIntent"))
            """
        ) { call in
            if let given = call.configuration() {
                return ButtonView(label: given.members["label"], calling: given.members["trigger"]).elements
            }
            let title: Value? = try call.titleAndIcon()
            let action: Value? = call.value("action") ?? call.value("intent") ?? call.closure()?.asValue
            var button = ButtonView(label: title ?? call.content("label"), calling: action)
            button.role = call.value("role") ?? .null
            guard button.label == nil else { return button.elements }
            let role: Symbol? = try call.interpreter.convert(button.role.unwrapped)
            let word: String =
                role == "destructive" ? "Delete" : role == "cancel" ? "Cancel" : role == "close" ? "Close" : "Done"
            return { [action = button.action] in try ButtonView(label: $0.text(word), action: action).elements(in: $0) }
        }

        // What these open lies outside the window.
        let links: KeyValuePairs<Symbol, String> = [
            "Link": """
            init(_ titleKey: LocalizedStringKey, destination _: URL)
            init(destination _: URL, label: () -> Label)
            """,
            "PhotosPicker": """
            init(_ titleKey: LocalizedStringKey, selection _: Binding<Selection>,
                maxSelectionCount _: Int? = nil, selectionBehavior _: PhotosPickerSelectionBehavior = .default,
                matching _: PHPickerFilter? = nil,
                preferredItemEncoding _: EncodingDisambiguationPolicy = .automatic,
                photoLibrary _: PHPhotoLibrary? = nil)
            init(selection _: Binding<Selection>, maxSelectionCount _: Int? = nil,
                selectionBehavior _: PhotosPickerSelectionBehavior = .default,
                matching _: PHPickerFilter? = nil,
                preferredItemEncoding _: EncodingDisambiguationPolicy = .automatic,
                photoLibrary _: PHPhotoLibrary? = nil, label: () -> Label)
            """,
            "SettingsLink": "init(); init(label: () -> Label)",
            "HelpLink":
                "init(action _: () -> Void); init(destination _: URL); init(anchor _: String, book _: String? = nil)",
        ]
        for (name, forms) in links { view(name, forms) { ButtonView(label: try $0.label()).elements } }
        systemButton(
            "ShareLink",
            """
            init(_ titleKey: LocalizedStringKey? = nil, item _: Item, subject _: Text? = nil,
                message _: Text? = nil, preview _: SharePreview? = nil, label: () -> Label = { EmptyView() })
            init(_ titleKey: LocalizedStringKey? = nil, items _: Data, subject _: Text? = nil,
                message _: Text? = nil, preview _: (Data.Element) -> SharePreview,
                label: () -> Label = { EmptyView() })
            init(_ titleKey: LocalizedStringKey? = nil, items _: Data, subject _: Text? = nil,
                message _: Text? = nil, label: () -> Label = { EmptyView() })
            """, title: "Share…", symbol: "square.and.arrow.up")
        systemButton(
            "PasteButton",
            """
            init(payloadType _: T.Type, onPaste _: ([T]) -> Void)
            init(supportedContentTypes _: [UTType], payloadAction _: ([NSItemProvider]) -> Void)
            """, title: "Paste", symbol: "doc.on.clipboard", takesLabel: false)
        systemButton("RenameButton", "init()", title: "Rename", symbol: "pencil", takesLabel: false)
        view(
            "SignInWithAppleButton",
            """
            init(_ label: SignInWithAppleButton.Label = .signIn,
                onRequest _: (ASAuthorizationAppleIDRequest) -> Void,
                onCompletion _: (Result<ASAuthorization, Error>) -> Void)
            """
        ) { call in
            let purpose: Symbol? = try call.optional()
            let verb = purpose == "signUp" ? "Sign up" : purpose == "continue" ? "Continue" : "Sign in"
            return { (scope: Scope) in
                let title =
                    try scope.oneLine(size: 17, weight: .medium).label(scope.text(verb + " with Apple"), 0) ?? .empty
                let frame = FlexibleFrame(
                    minWidth: 130, maxWidth: .infinity, minHeight: 30, maxHeight: .infinity)
                return [scope.control(title.inside(.flexibleFrame(frame)), isEstimated: true)]
            }
        }
        view("EditButton", "init()") { _ in
            { scope in
                let (mode, isEditing) = (scope.editMode, try scope.isEditing())
                let next: EditMode = isEditing ? .inactive : .active
                let button = ButtonView(label: scope.text(isEditing ? "Done" : "Edit")) {
                    [position = scope.site.position] in
                    guard let mode else {
                        return $0.warn("an EditButton outside a NavigationStack does nothing", at: position)
                    }
                    try mode.set(next.asValue, in: $0)
                }
                return try button.elements(in: scope)
            }
        }

        view(
            "Menu",
            """
            init(content: () -> Content, label: () -> Label, primaryAction: (() -> Void)? = nil)
            \(Forms.titledWithIcon("content: () -> Content, primaryAction: (() -> Void)? = nil"))
            init(_ configuration: MenuStyleConfiguration)
            """
        ) { call in
            let given: StyleConfiguration? = call.configuration()
            let title: Value? = try call.titleAndIcon()
            let content: Value? = given?.members["content"] ?? call.content()
            let label: Value? = given?.members["label"] ?? title ?? call.content("label")
            let primaryAction = call.value("primaryAction")
            return { (scope: Scope) in
                let members: [Symbol: Value] = ["label": label ?? .void, "content": content ?? .void]
                if let styled = try scope.declaredStyle("menuStyle", members) {
                    return [styled]
                }
                // With a primary action, only a long press opens the menu.
                if let primaryAction { return try ButtonView(label: label, calling: primaryAction).elements(in: scope) }
                let isOpen: BindingValue = scope.ownState(.bool(false), named: "isOpen")
                let button: [Element] = try ButtonView(label: label, action: isOpen.toggle).elements(in: scope)
                guard let content, let menu = try scope.menu(content, while: isOpen, step: 1) else { return button }
                return button.map { $0.sending(menu) }
            }
        }
    }

    /// Declares a button whose label the system supplies unless the source gives one.
    private mutating func systemButton(
        _ name: Symbol, _ forms: String, title: String, symbol: String, takesLabel: Bool = true
    ) {
        view(name, forms) { call in
            let given: Value? = try call.title()
            let label: Value? = takesLabel ? call.content("label") : nil
            let site: Site = call.implicitSite("Label")
            return { (scope: Scope) in
                let standard = LabelView(title: given ?? scope.text(title), icon: scope.symbol(symbol))
                return try ButtonView(label: label ?? Value(ViewValue(site, standard.elements))).elements(in: scope)
            }
        }
    }
}

extension ButtonView {
    fileprivate init(label: Value?, calling action: Value?) {
        self.init(label: label) { (interpreter: Interpreter) in
            if case .function(let function) = action?.unwrapped { try interpreter.perform(function) }
        }
    }
}
