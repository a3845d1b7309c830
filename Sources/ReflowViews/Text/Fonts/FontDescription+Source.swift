import ReflowInterpreter
import ReflowLayout

extension FontDescription.Weight: NativeValue {
    package static let typeName: Symbol = "Font.Weight"
}

extension FontDescription.Design: NativeValue, CaseIterable {
    package static let typeName: Symbol = "Font.Design"
    package static let allCases: [FontDescription.Design] = [.standard, .rounded, .serif, .monospaced]

    package var nativeDescription: String { self == .standard ? "default" : String(describing: self) }
}

extension FontDescription.Width: NativeValue, CaseIterable {
    package static let typeName: Symbol = "Font.Width"
    package static let allCases: [FontDescription.Width] = [.compressed, .condensed, .standard, .expanded]
}
