/// The initializers that SwiftUI repeats for each way of giving a control its label.
///
/// Overloads that differ only in an argument's type, as a key and a string do, are declared once.
enum Forms {
    static func titled(_ rest: String) -> String { "init(_ titleKey: LocalizedStringKey, \(rest))" }

    static func titledWithIcon(_ rest: String) -> String {
        [rest, "systemImage: String, " + rest, "image: ImageResource, " + rest].map(titled).joined(separator: "; ")
    }
}
