import ReflowInterpreter

extension Vocabulary {
    /// Which of SwiftUI's names are protocols decides between overloads, and between a type's members and its extensions'.
    mutating func declareProtocols() {
        let protocols: [Symbol] = [
            "View", "Scene", "App", "Commands", "ToolbarContent", "TabContent", "DynamicViewContent", "ViewModifier",
            "Layout",
            "Shape", "InsettableShape", "ShapeStyle", "ButtonStyle", "PrimitiveButtonStyle", "ToggleStyle",
            "LabelStyle",
            "ProgressViewStyle", "TextFieldStyle", "GroupBoxStyle", "LabeledContentStyle", "DisclosureGroupStyle",
            "MenuStyle",
            "ObservableObject", "PreferenceKey", "EnvironmentKey", "LayoutValueKey", "AlignmentID",
        ]
        for name in protocols where library.type(named: name) != nil { library.define(name, isProtocol: true) }
        library.extend("Layout") { $0.aliases("Subviews: LayoutSubviews") }
        for name in ["Binding", "State", "Bindable", "Environment"] as [Symbol] {
            library.define(name, generics: ["Value"])
        }
    }
}
