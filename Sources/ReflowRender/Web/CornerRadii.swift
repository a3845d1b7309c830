import ReflowLayout
import ReflowSession
import ReflowViews

extension Silhouette {
    func cornerRadii(in size: Size) -> Size {
        let fullest: Double = min(size.width, size.height) / 2
        switch self {
        case .rectangle(let radius):
            let clamped: Double = max(0, min(radius, fullest))
            return Size(width: clamped, height: clamped)
        case .capsule: return Size(width: fullest, height: fullest)
        case .ellipse: return Size(width: size.width / 2, height: size.height / 2)
        }
    }
}

extension Environment {
    /// The radius of the screen's corners. Devices with a home indicator have round ones.
    var cornerRadius: Double { safeArea.bottom > 0 ? (device?.isPad == true ? 18 : 46) : 4 }
}
