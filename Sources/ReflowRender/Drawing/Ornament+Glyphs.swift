import ReflowSession
import ReflowViews

extension Ornament {
    /// A control and its state on one row; nil for what is drawn as a box.
    func glyphs(columns: Int) -> String? {
        func bar(_ share: Double, knob: String) -> String {
            let length = min(max(columns, 3), 500) - knob.count
            let filled = share.isNaN ? 0 : Int((min(max(share, 0), 1) * Double(length)).rounded())
            return String(repeating: "━", count: filled) + knob + String(repeating: "─", count: length - filled)
        }
        switch self {
        case .toggle(let isOn): return isOn ? "(on●)" : "(○off)"
        case .slider(let share): return bar(share, knob: "●")
        case .progress(let share): return bar(share, knob: "")
        case .stepper: return "(−|+)"
        case .spinner: return "○"
        case .dial, .colorWell, .glass, .sheet: return nil
        }
    }
}
