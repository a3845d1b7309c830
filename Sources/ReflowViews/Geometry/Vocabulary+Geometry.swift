import ReflowInterpreter
import ReflowLayout

extension Vocabulary {
    mutating func declareGeometryTypes() {
        library.define(Edges.typeName, Edges.define)
        for name in ["Edge", "VerticalEdge", "HorizontalEdge"] as [Symbol] { library.alias(name, for: Edges.typeName) }
        library.define(Axes.typeName, Axes.define)
        library.define(SafeAreaRegions.typeName, SafeAreaRegions.define)
        library.define(PinnedViews.typeName, PinnedViews.define)
        library.define(cases: Axis.self)
        library.define(HorizontalAlignment.typeName, HorizontalAlignment.define)
        library.define(VerticalAlignment.typeName, VerticalAlignment.define)
        library.define(Alignment.typeName, Alignment.define)
        library.define(GeometryProxy.typeName, GeometryProxy.define)
        library.define(CoordinateSpace.typeName, CoordinateSpace.define)
        library.alias("NamedCoordinateSpace", for: CoordinateSpace.typeName)
        library.define(Anchor.typeName)
        library.define(Insets.typeName, Insets.define)
        library.alias("UIEdgeInsets", for: Insets.typeName)
        library.define(UnitPoint.typeName, UnitPoint.define)
        library.define(ProposedSize.typeName, ProposedSize.define)
        library.define(Angle.typeName, Angle.define)
    }
}
