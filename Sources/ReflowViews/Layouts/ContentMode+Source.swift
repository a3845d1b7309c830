import ReflowInterpreter
import ReflowLayout

extension ContentMode: NativeValue, CaseIterable {
    package static let typeName: Symbol = "ContentMode"
    package static let allCases: [ContentMode] = [.fit, .fill]

    package var nativeDescription: String { self == .fit ? "fit" : "fill" }
}
