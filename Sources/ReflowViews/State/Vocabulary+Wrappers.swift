import ReflowInterpreter
import ReflowLayout

extension Vocabulary {
    mutating func declareWrappers() {
        library.define(BindingValue.typeName, wrapper: .takesWrapper, BindingValue.define)

        for name in ["State", "StateObject", "AppStorage", "SceneStorage", "GestureState"] as [Symbol] {
            library.define(name, wrapper: .takesValue) { StateProperty.define(&$0, named: name) }
        }
        for name in ["FocusState", "AccessibilityFocusState"] as [Symbol] {
            library.define(name, wrapper: .needsNothing) { StateProperty.define(&$0, named: name) }
        }
        library.alias("FocusState.Binding", for: BindingValue.typeName)
        library.alias("AccessibilityFocusState.Binding", for: BindingValue.typeName)

        held(
            "ObservedObject", "Bindable",
            forms: "init(wrappedValue: Value); init(initialValue: Value); init(_ value: Value)", wrapper: .takesValue
        ) { call in
            (call.value("wrappedValue") ?? call.value("initialValue") ?? call.value() ?? .null, .none)
        }
        held("Environment", forms: "init(_ keyPath: KeyPath<EnvironmentValues, Value>)") { call in
            if let path: MemberChain = try call.optional() { return (.null, .environment(path)) }
            if let unknown = call.peek(), unknown.isUnknown { return (unknown, .none) }
            return (.null, .object(try call.optional()))
        }
        held(
            "EnvironmentObject", "UIApplicationDelegateAdaptor", "NSApplicationDelegateAdaptor",
            forms: "init(); init(_ type: Value.Type)"
        ) { call in
            (.null, .object(try call.optional()))
        }
        held(
            "ScaledMetric", forms: "init(wrappedValue: Value, relativeTo textStyle: Font.TextStyle = .body)",
            wrapper: .takesValue
        ) { call in
            (call.value("wrappedValue") ?? .double(0), .scaled(relativeTo: try call.optional("relativeTo") ?? .body))
        }
        held("Namespace", forms: "init()") { _ in (.int(0), .namespace) }
        held(
            "FetchRequest", "SectionedFetchRequest",
            forms: """
                init(entity _: NSEntityDescription? = nil, sectionIdentifier _: KeyPath<Result, ID>? = nil,
                    sortDescriptors _: [SortDescriptor<Result>], predicate _: NSPredicate? = nil,
                    animation _: Animation? = nil)
                init(fetchRequest _: NSFetchRequest<Result>, sectionIdentifier _: KeyPath<Result, ID>? = nil,
                    animation _: Animation? = nil, transaction _: Transaction? = nil)
                """
        ) { _ in (.array([]), .query) }
        held(
            "FocusedValue", "FocusedBinding", "FocusedObject",
            forms: "init(); init(_ _: KeyPath<FocusedValues, Value?>)"
        ) { _ in (.null, .none) }
    }

    private mutating func held(
        _ names: Symbol..., forms: String, wrapper: NativeType.Wrapper = .needsNothing,
        parse: @escaping @Sendable (inout Call) throws -> (value: Value, lookup: HeldProperty.Lookup)
    ) {
        for name in names {
            library.define(name, wrapper: wrapper) { type in
                HeldProperty.define(&type, forms: forms) { call in
                    let (value, lookup): (Value, HeldProperty.Lookup) = try parse(&call)
                    return HeldProperty(typeName: name, value: value, lookup: lookup)
                }
            }
        }
    }
}
