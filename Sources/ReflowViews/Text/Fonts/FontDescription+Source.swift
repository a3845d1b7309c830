import ReflowInterpreter
import ReflowLayout

extension FontDescription.Weight: NativeValue {
    package static let typeName: Symbol = "Font.Weight"
    private static let names: [String] = [
        "ultraLight", "thin", "light", "regular", "medium", "semibold", "bold", "heavy", "black",
    ]

    /// Spelled out, because reflection would take a twentieth of start-up.
    package var nativeDescription: String { Self.names[rawValue / 100 - 1] }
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
