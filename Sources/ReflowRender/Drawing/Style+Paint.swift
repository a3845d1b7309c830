import ReflowSession
import ReflowViews

extension Style {
    /// The nearest of a terminal's 256 colours. Nil for white, grey and black, which some theme would hide.
    init?(_ paint: Paint) {
        let channels = [paint.red, paint.green, paint.blue].map { min(max($0, 0), 1) }
        guard let most = channels.max(), let least = channels.min(), most - least > 0.15 else { return nil }
        // The six levels of each channel are 0, 95, 135, 175, 215 and 255.
        let levels = channels.map { $0 < 0.19 ? 0 : max(1, Int((($0 * 255 - 55) / 40).rounded())) }
        self = .color(UInt8(16 + levels[0] * 36 + levels[1] * 6 + levels[2]))
    }
}

extension Mark.Content {
    var paint: Paint? {
        switch self {
        case .shape(let look): look.paint
        case .text(_, _, let paint, _), .image(_, let paint): paint
        case .placeholder, .bounds: nil
        }
    }
}
