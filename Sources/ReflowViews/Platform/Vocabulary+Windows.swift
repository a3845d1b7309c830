import ReflowInterpreter
import ReflowLayout

/// The one scene and window, through which apps ask for the safe area and the orientation.
extension Vocabulary {
    mutating func declareWindows() {
        let (scene, window) = (
            Value(UIKitSingleton(typeName: "UIWindowScene")), Value(UIKitSingleton(typeName: "UIWindow"))
        )
        library.extend("UIApplication") { type in
            type.property("connectedScenes") { _ in .array([scene]) }
            type.property("windows: [UIWindow]") { _ in .array([window]) }
            type.property("keyWindow: UIWindow?") { _ in window.asOptional }
            type.property("applicationState") { _ in Symbol("active").asValue }
        }
        for name in ["UIResponder", "UIApplication", "UIWindow"] as [Symbol] {
            library.extend(name, SystemNotifications.defineKeyboard)
        }
        library.extend("UIDevice", SystemNotifications.defineRotation)
        library.define("UIScene")
        library.define("UIWindowScene", conformances: ["UIScene"]) { type in
            type.property("windows: [UIWindow]") { _ in .array([window]) }
            type.property("keyWindow: UIWindow?") { _ in window.asOptional }
            type.property("activationState") { _ in Symbol("foregroundActive").asValue }
            type.property("interfaceOrientation") { try Orientation(of: $0.interpreter.runtime.screenSize).asValue }
        }
        library.define("UIWindow") { type in
            type.property("isKeyWindow: Bool") { _ in .bool(true) }
            type.property("windowScene: UIWindowScene?") { _ in scene.asOptional }
            type.property("bounds: CGRect; frame: CGRect") {
                Rect(origin: .zero, size: try $0.interpreter.runtime.windowSize).asValue
            }
            type.property("safeAreaInsets: UIEdgeInsets") { try $0.interpreter.runtime.safeArea.asValue }
        }
        for name in ["UIWindowScene", "UIWindow"] as [Symbol] {
            library.extend(name) { type in
                type.property("screen: UIScreen") { _ in Value(UIKitSingleton(typeName: "UIScreen")) }
                type.property("traitCollection") { try $0.interpreter.runtime.traits.asValue }
            }
        }
        library.define(cases: Orientation.self) { type in
            type.field("isLandscape: Bool", \Orientation.isLandscape)
            type.property("isPortrait: Bool") { .bool(try $0.this(Orientation.self).isPortrait) }
            type.property("isFlat: Bool") { .bool(try [Orientation.faceUp, .faceDown].contains($0.this())) }
        }
        library.alias("UIInterfaceOrientation", for: Orientation.typeName)
    }
}
