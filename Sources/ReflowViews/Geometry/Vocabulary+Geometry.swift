import ReflowInterpreter
import ReflowLayout

extension Vocabulary {
    mutating func declareGeometryTypes() {
        library.define(Edges.typeName, Edges.define)
        for name in ["Edge", "VerticalEdge", "HorizontalEdge"] as [Symbol] { library.alias(name, for: Edges.typeName) }
        // Each of those stands for `Edge.Set` already, and source goes on to name the set.
        library.alias("Edge.Set.Set", for: Edges.typeName)
        library.extend(Edges.typeName) { $0.constant("allCases", [Edges.top, .leading, .bottom, .trailing]) }
        library.define(Axes.typeName, Axes.define)
        library.define(SafeAreaRegions.typeName, SafeAreaRegions.define)
        library.define(PinnedViews.typeName, PinnedViews.define)
        library.define(cases: Axis.self)
        library.define(HorizontalAlignment.typeName, HorizontalAlignment.define)
        library.extend(HorizontalAlignment.typeName) { type in
            for name in ["listRowSeparatorLeading", "listRowSeparatorTrailing"] as [Symbol] {
                type.constant(name, name)
            }
        }
        library.define(VerticalAlignment.typeName, VerticalAlignment.define)
        library.define(Alignment.typeName, Alignment.define)
        library.define(GeometryProxy.typeName, GeometryProxy.define)
        library.define(CoordinateSpace.typeName, CoordinateSpace.define)
        library.alias("NamedCoordinateSpace", for: CoordinateSpace.typeName)
        library.define(Anchor.typeName)
        library.define(Insets.typeName, Insets.define)
        for name in ["UIEdgeInsets", "NSDirectionalEdgeInsets"] as [Symbol] {
            library.alias(name, for: Insets.typeName)
        }
        library.define(UnitPoint.typeName, UnitPoint.define)
        library.define(ProposedSize.typeName, ProposedSize.define)
        library.define(Angle.typeName, Angle.define)
    }
}
