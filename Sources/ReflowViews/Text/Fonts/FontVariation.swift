import ReflowInterpreter
import ReflowLayout

/// What modifiers such as `bold` and `fontDesign` do to whichever font is in force.
struct FontVariation: Sendable, Equatable {
    var weight: FontDescription.Weight?
    var design: FontDescription.Design?
    var width: FontDescription.Width?
    var isBold: Bool = false
    var isItalic: Bool = false
    var hasMonospacedDigits: Bool = false
    /// A feature whose widths are not on record.
    var isUnmeasured: Bool = false

    func applied(to base: FontDescription) -> FontDescription {
        var font: FontDescription = isBold ? base.bolded : base
        font.weight = weight ?? font.weight
        font.design = design ?? font.design
        font.width = width ?? font.width
        font.isItalic = font.isItalic || isItalic
        font.hasMonospacedDigits = font.hasMonospacedDigits || hasMonospacedDigits
        font.isUnmeasured = font.isUnmeasured || isUnmeasured
        return font
    }
}
