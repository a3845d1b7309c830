/// A piece of a system control, which a picture draws as iOS does. Shares run from 0 to 1.
package enum Ornament: Sendable, Hashable {
    case toggle(isOn: Bool)
    case slider(share: Double)
    case progress(share: Double)
    case dial(share: Double)
    case spinner, stepper, colorWell
    /// A floating platter of a bar or a menu.
    case glass
    /// A sheet, which dims what it stands over.
    case sheet
}
