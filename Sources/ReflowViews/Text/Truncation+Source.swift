import ReflowInterpreter
import ReflowLayout

extension TextContent.Truncation: NativeValue, CaseIterable {
    package static let typeName: Symbol = "Text.TruncationMode"
    package static let allCases: [TextContent.Truncation] = [.head, .middle, .tail]
}
