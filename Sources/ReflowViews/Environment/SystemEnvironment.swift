import ReflowInterpreter

/// The environment values that the system would supply and that no command changes.
enum SystemEnvironment {
    static func value(_ name: Symbol, in interpreter: Interpreter) throws -> Value? {
        if flags.contains(name) { return .bool(false) }
        if actions.contains(name) { return Value(SystemAction()) }
        if absent.contains(name) { return .null }
        if let member = members[name] { return member.asValue }
        switch name {
        case "widgetFamily": return WidgetFamily.systemMedium.asValue
        case "redactionReasons": return .array([])

        case "isScrollEnabled", "isSceneCaptured": return .bool(name == "isScrollEnabled")
        case "editMode": return BindingValue.constant(EditMode.inactive.asValue).asValue.asOptional
        case "presentationMode": return BindingValue.constant(Value(SystemAction())).asValue
        case "calendar", "timeZone":
            let current = MemberChain([.member("current")], at: .nowhere)
            return try interpreter.resolve(current, as: name == "calendar" ? "Calendar" : "TimeZone")
        default: return nil
        }
    }

    private static let flags: Set<Symbol> = [
        "accessibilityReduceTransparency", "accessibilityDifferentiateWithoutColor", "accessibilityInvertColors",
        "accessibilityVoiceOverEnabled", "accessibilitySwitchControlEnabled", "accessibilityEnabled",
        "accessibilityShowButtonShapes", "accessibilityLargeContentViewerEnabled", "accessibilityDimFlashingLights",
        "accessibilityAssistiveAccessEnabled", "accessibilityPlayAnimatedImages", "accessibilityQuickActionsEnabled",
        "isSearching", "isPresented", "isFocused", "isLuminanceReduced", "supportsMultipleWindows",
    ]

    private static let actions: Set<Symbol> = [
        "dismiss", "dismissSearch", "dismissWindow", "openURL", "openWindow", "openSettings", "requestReview",
        "purchase", "displayStoreKitMessage", "modelContext", "managedObjectContext", "webAuthenticationSession",
        "authorizationController", "openImmersiveSpace", "dismissImmersiveSpace",
    ]

    private static let absent: Set<Symbol> = [
        "undoManager", "refresh", "rename", "backgroundMaterial", "backgroundStyle", "defaultMinListHeaderHeight",
    ]

    private static let members: [Symbol: Symbol] = [
        "scenePhase": "active", "colorSchemeContrast": "standard",
        "controlSize": "regular", "multilineTextAlignment": "leading",
        "widgetRenderingMode": "fullColor", "headerProminence": "standard",
        "backgroundProminence": "standard", "symbolVariants": "none", "tabBarPlacement": "bottomBar",
    ]
}
