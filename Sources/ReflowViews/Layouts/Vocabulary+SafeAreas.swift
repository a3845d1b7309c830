import ReflowInterpreter
import ReflowLayout

extension Vocabulary {
    mutating func declareSafeAreas() {
        modifier("ignoresSafeArea(_ regions: SafeAreaRegions = .all, edges: Edge.Set = .all)") { call in
            let regions: SafeAreaRegions = try call.optional() ?? .all
            return .layout(.ignoresSafeArea(regions, try call.optional("edges") ?? .all))
        }
        modifier("edgesIgnoringSafeArea(_ edges: Edge.Set)") { .layout(.ignoresSafeArea(.all, try $0.required())) }

        modifier(
            """
            safeAreaPadding(_ length: CGFloat); safeAreaPadding(_ edges: Edge.Set = .all,
                _ length: CGFloat? = nil)
            """
        ) { .layout(.safeAreaPadding(try $0.insets())) }

        modifier(
            """
            safeAreaInset(edge: VerticalEdge, alignment: HorizontalAlignment = .center,
                spacing: CGFloat? = nil, content: () -> V)
            safeAreaBar(edge: VerticalEdge, alignment: HorizontalAlignment = .center, spacing: CGFloat? = nil,
                content: () -> V)
            """
        ) { call in
            var inset = SafeAreaInset(
                edge: try call.required("edge"), spacing: try call.length("spacing"))
            if let guide = try call.guide("alignment", on: inset.axis.cross) { inset.alignment = guide }
            let content: Function? = call.closure("content")
            return .each { [inset] element, scope in
                let bar: [Element] = try scope.accessory.build(content)
                guard !bar.isEmpty else { return element }
                return scope.modify(element, .safeAreaInset(inset), others: [bar.joined(in: .zStack(.center))])
            }
        }
    }
}
