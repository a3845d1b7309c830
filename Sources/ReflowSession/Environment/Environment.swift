import ReflowLayout
import ReflowViews

/// The device, window and settings that the person chose. The stage's `Window` follows from them.
package struct Environment: Sendable, Equatable {
    /// Nil for a bare window.
    package private(set) var device: Device? = Device.standard
    package private(set) var isLandscape: Bool = false
    package var size: Size = Device.standard.size
    /// Its size classes and idiom are ignored: `window` works those out.
    package var traits: Traits = Traits()
    package var pinnedSizeClass: Traits.SizeClass?
    package var pinnedSafeArea: Insets?
    package var showsKeyboard: Bool = false

    /// No published measurement gives these; Split View's widths bracket the first between 639 and 678.
    static let regularWidth: Double = 668
    static let regularHeight: Double = 415
    static let lengths: ClosedRange<Double> = 0...100_000

    package init() {}

    package var window: Window {
        var resolved: Traits = traits
        resolved.horizontalSizeClass = horizontalSizeClass
        resolved.verticalSizeClass = verticalSizeClass
        resolved.idiom = traits.platform == .macOS ? .mac : device?.isPad == true ? .pad : .phone
        let keyboard: Double = showsKeyboard ? (device ?? .standard).keyboardHeight(isLandscape: isLandscape) : 0
        return Window(
            size: size, screen: device?.screen(isLandscape: isLandscape), safeArea: safeArea, keyboardHeight: keyboard,
            traits: resolved)
    }

    /// The window, in its own coordinates.
    package var bounds: Rect { Rect(origin: .zero, size: size) }

    package var safeArea: Insets {
        if let pinnedSafeArea { return pinnedSafeArea }
        guard let device, split != .slideOver else { return .zero }
        return isLandscape ? device.landscapeInsets : device.portraitInsets
    }

    package var horizontalSizeClass: Traits.SizeClass {
        if let pinnedSizeClass { return pinnedSizeClass }
        if let phone = enclosingPhone { return isLandscape && phone.isRegularInLandscape ? .regular : .compact }
        return size.width >= Self.regularWidth ? .regular : .compact
    }

    package var verticalSizeClass: Traits.SizeClass {
        if enclosingPhone != nil { return isLandscape ? .compact : .regular }
        return size.height >= Self.regularHeight ? .regular : .compact
    }

    /// Whether the size classes come from the thresholds for free-form windows.
    package var hasEstimatedSizeClass: Bool { pinnedSizeClass == nil && enclosingPhone == nil && split == nil }

    /// Nil when the window was resized freely.
    package var split: Split? {
        guard let device else { return nil }
        return Split.allCases.first { $0.size(on: device, isLandscape: isLandscape) == size }
    }

    /// `402×874 large`
    package var summary: String { size.wording + " " + traits.typeSize.shortName }

    /// `iPad mini landscape 1/3`, or the size when it is no device's.
    var placeName: String {
        guard let device, let split else { return size.wording }
        return device.name + (isLandscape ? " landscape" : "") + (split == .full ? "" : " " + split.rawValue)
    }

    mutating func use(_ device: Device?, isLandscape: Bool = false) {
        self.device = device
        self.isLandscape = isLandscape
        pinnedSafeArea = nil
        guard let device else { return }
        size = device.screen(isLandscape: isLandscape)
        traits.scale = device.scale
    }

    mutating func rotate() {
        let share: Split? = split
        isLandscape.toggle()
        size = Size(width: size.height, height: size.width)
        guard let device, let share else { return }
        size = share.size(on: device, isLandscape: isLandscape) ?? device.screen(isLandscape: isLandscape)
    }

    private var enclosingPhone: Device? {
        guard let device, !device.isPad else { return nil }
        let screen: Size = device.screen(isLandscape: isLandscape)
        return size.width <= screen.width && size.height <= screen.height ? device : nil
    }
}
