import ReflowInterpreter
import ReflowLayout

/// A `UIDeviceOrientation`, or the `UIInterfaceOrientation` of the same name.
enum Orientation: String, NativeValue, CaseIterable {
    case unknown, portrait, portraitUpsideDown, landscapeLeft, landscapeRight, faceUp, faceDown

    static let typeName: Symbol = "UIDeviceOrientation"

    init(of screen: Size) { self = screen.width > screen.height ? .landscapeLeft : .portrait }

    var isLandscape: Bool { self == .landscapeLeft || self == .landscapeRight }
    var isPortrait: Bool { self == .portrait || self == .portraitUpsideDown }
}
