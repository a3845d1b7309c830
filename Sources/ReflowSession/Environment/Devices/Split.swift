import ReflowLayout

/// The share of an iPad's screen that a window takes.
package enum Split: String, Sendable, CaseIterable {
    case third = "1/3"
    case half = "1/2"
    case twoThirds = "2/3"
    case slideOver = "slideover"
    case full

    /// Nil where the device has no such split.
    func size(on device: Device, isLandscape: Bool) -> Size? {
        let screen: Size = device.screen(isLandscape: isLandscape)
        guard let widths = device.splitWidths else { return self == .full ? screen : nil }
        let third: Double = isLandscape ? widths.third : widths.uprightThird
        let twoThirds: Double = isLandscape ? widths.twoThirds : widths.uprightTwoThirds
        switch self {
        case .full: return screen
        case .third: return Size(width: third, height: screen.height)
        case .half: return isLandscape ? Size(width: widths.half, height: screen.height) : nil
        case .twoThirds: return Size(width: twoThirds, height: screen.height)
        case .slideOver: return Size(width: third, height: screen.height - 40)
        }
    }
}
