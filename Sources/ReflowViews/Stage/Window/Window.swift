import ReflowLayout

/// Everything outside the source that a layout depends on.
package struct Window: Sendable, Equatable {
    package var size: Size
    package var safeArea: Insets
    /// Measured from the bottom of the window; 0 while the keyboard is hidden.
    package var keyboardHeight: Double
    package var traits: Traits

    package init(size: Size, safeArea: Insets, keyboardHeight: Double = 0, traits: Traits = Traits()) {
        self.size = size
        self.safeArea = safeArea
        self.keyboardHeight = keyboardHeight
        self.traits = traits
    }
}

extension LayoutWindow {
    init(_ window: Window) {
        self.init(
            size: window.size, safeArea: window.safeArea, keyboardHeight: window.keyboardHeight,
            scale: window.traits.scale, platform: window.traits.platform, direction: window.traits.direction)
    }
}
