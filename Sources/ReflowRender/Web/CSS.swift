import ReflowLayout
import ReflowSession
import ReflowViews

extension Double {
    /// As SVG and CSS read it.
    var css: String { isFinite ? literal(decimals: 2) : "0" }
}

extension Paint {
    var css: String {
        let channels: [String] = [red, green, blue].map { (min(max($0, 0), 1) * 255).rounded().css }
        return "rgba(" + channels.joined(separator: ",") + ",\(opacity.css))"
    }
}

extension FontDescription {
    var cssFamily: String {
        switch design {
        case .serif: "ui-serif,Georgia,serif"
        case .monospaced: "ui-monospace,Menlo,monospace"
        case .standard, .rounded: "-apple-system,Inter,Helvetica,Arial,sans-serif"
        }
    }
}
