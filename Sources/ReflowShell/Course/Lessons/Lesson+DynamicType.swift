extension Lesson {
    static let dynamicType: Lesson = Lesson(
        name: "dynamic-type",
        text: #"""
            # Dynamic Type triples your text
            #
            # There are twelve type sizes. Body text is 17 points at `large`, and 53 at
            # `ax5`, the largest of the five accessibility sizes.
            swift
            @ScaledMetric var side = 40.0
            HStack {
                Text("Body")
                Text("Points").font(.system(size: 17))
                Color.teal.frame(width: side, height: side).id("swatch")
            }
            end
            ask "At ax3, which of the three stays as it is?"
            # A font given in points does not follow the type size. A `@ScaledMetric` does.
            answer "Points|second" not "Body|first" "swatch|teal|colour|color|third" none
            type ax3
            expect height Points < 21
            expect width swatch > 80
            # `audit` tries every type size on every device, so that you need not.
            audit

            exercise
            # The notice is fine at the size its author uses, and cut off for anyone who
            # needs larger type. Let it grow, and keep it at least 60 tall.
            swift
            struct ContentView: View {
                var body: some View {
                    Text("Gate closes at 14:20")
                        .padding(8)
                        .frame(maxWidth: .infinity)
                        .frame(height: 60)
                        .background(.yellow)
                        .id("notice")
                }
            }
            end
            check "The notice holds its text, whole, at any size"
            across type ax5 ax3 ax1 xxxl large
            across width 320 402
            match sizes --within 50
            expect no overflow
            check "It is 60 tall in small type"
            across type xs large
            match sizes --within 4
            hint "Try `type ax5`, then `why Gate`. How much height is the text offered?"
            hint "Make the height a floor: `minHeight`."
            solution
            # Around text, a length is best a minimum.
            swift
            struct ContentView: View {
                var body: some View {
                    Text("Gate closes at 14:20")
                        .padding(8)
                        .frame(maxWidth: .infinity, minHeight: 60)
                        .background(.yellow)
                        .id("notice")
                }
            }
            end

            pass "The floor is a frame of its own"
            replace ", minHeight: 60)" ").frame(minHeight: 60)"
            pass "It has no id, and more padding"
            replace '.id("notice")' ""
            replace "padding(8)" "padding(10)"
            fail "The font is fixed"
            replace ".padding" ".font(.system(size: 17)).padding"
            fail "It is always tall"
            replace ", minHeight: 60)" ").frame(height: 300)"
            fail "The text spills out of the yellow"
            replace ".padding" ".fixedSize(horizontal: false, vertical: true).padding"
            replace ", minHeight: 60)" ").frame(height: 60)"
            fail "The type size is capped"
            replace ".padding" ".dynamicTypeSize(.large).padding"
            fail "It has no floor"
            replace ", minHeight: 60" ""

            """#)
}
