extension LayoutRule {
    /// Views with no children.
    static let leaves: [LayoutRule] = [
        LayoutRule(
            "Text",
            lines: """
                Takes the width that its letters need, and wraps where it is offered less.
                Offered too little height, it keeps the lines that fit and cuts the last.
                Its ideal size is one line. It never takes more room than it needs.
                """,
            example: #"Text("It wraps to the width offered").frame(width: 120).border(.red)"#),
        LayoutRule(
            "Image", ".resizable",
            lines: """
                Takes its own size, whatever it is offered. A symbol follows the font.
                After `.resizable()` it takes all that it is offered, and stretches.
                Add `.scaledToFit()` to keep its shape.
                """,
            example: #"Image(systemName: "star").resizable().scaledToFit().frame(width: 120)"#),
        LayoutRule(
            "Color", "Rectangle", "RoundedRectangle", "Capsule", "Ellipse",
            lines: """
                Takes all that it is offered, on both axes.
                Where the offer is nil, as along a `ScrollView`, it takes 10.
                In a stack it is served last, and gets what the others leave.
                """,
            example: #"HStack { Text("The rest is red"); Color.red }.frame(height: 80)"#),
        LayoutRule(
            "Circle",
            lines: """
                Takes a square, as large as the shorter side of the offer.
                Where both sides of the offer are nil, it takes 10 by 10.
                Give it a `.frame` to choose its size.
                """,
            example: "Circle().frame(width: 200, height: 90).border(.red)"),
        LayoutRule(
            "Spacer",
            lines: """
                In a stack it is served after every other child, and takes what is left.
                It takes at least `minLength`, 8 unless given, and has no thickness.
                Several share equally. Beside a colour, which leaves nothing, it is minimal.
                """,
            example: #"HStack { Text("Left"); Spacer(); Text("Right") }"#),
        LayoutRule(
            "Divider",
            lines: """
                Is one pixel thick, and as long as it is offered.
                In an `HStack` it is upright, and so makes the stack take all the height.
                `.fixedSize` on the stack brings that back to the other children's height.
                """,
            example: #"HStack { Text("A"); Divider(); Text("B") }.fixedSize()"#),
        LayoutRule(
            "Button",
            lines: """
                A plain button is exactly as large as its label.
                A bordered style adds padding around the label.
                A frame outside it adds room that cannot be tapped, so put it on the label.
                """,
            example: #"Button {} label: { Text("Tap").frame(width: 120, height: 44) }.border(.red)"#),
        LayoutRule(
            "Label",
            lines: """
                Puts its icon before its title, in a row.
                The icon takes its own size, and the title wraps in the rest.
                Both follow the font. `.labelStyle` can leave either out.
                """,
            example: #"Label("Favourites", systemImage: "star")"#),
        LayoutRule(
            "ScaledMetric", ".dynamicTypeSize",
            lines: """
                Text styles follow Dynamic Type: body is 17 at large, and 53 at ax5.
                `@ScaledMetric` makes a number of your own follow it too.
                `.dynamicTypeSize` fixes or limits the size for everything inside.
                """,
            example: #"HStack { Text("Large"); Text("Larger").dynamicTypeSize(.accessibility3) }"#),
    ]
}
