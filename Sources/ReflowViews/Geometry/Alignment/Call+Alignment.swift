import ReflowInterpreter
import ReflowLayout

extension Call {
    /// Takes a guide on the given axis, or on either.
    mutating func guide(_ label: Symbol? = nil, on axis: Axis? = nil) throws -> AlignmentGuide? {
        if axis != .vertical, let horizontal: HorizontalAlignment = try optional(label) { return horizontal.guide }
        if axis != .horizontal, let vertical: VerticalAlignment = try optional(label) { return vertical.guide }
        return nil
    }

    mutating func alignment() throws -> Alignment { try optional("alignment") ?? .center }
}
