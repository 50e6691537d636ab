//! The tree that a notation is read into. It has one form for each meaning, whatever the dialect.

/// Sums and products are flat, so the tree is only as deep as the brackets.
#[derive(Debug)]
pub enum Expression {
    Number(i64),
    Dice(Box<Dice>),
    Negative(Box<Expression>),
    /// The first operand, then operators of one precedence applied from the left.
    Chain(Box<Expression>, Vec<(Operator, Expression)>),
    Bracket(Box<Expression>),
    Call(Function, Box<Expression>),
    /// `{a,b}kh1`: the sum of the members selected.
    Set(Vec<Expression>, Selection),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Function {
    Floor,
    Ceil,
    Round,
    Abs,
}

#[derive(Debug)]
pub struct Dice {
    /// A number or a bracket.
    pub count: Expression,
    pub sides: Sides,
    /// Applied in this order.
    pub modifiers: Vec<Modifier>,
    /// Counts the dice that match in place of adding them up. Applied last, wherever it was written.
    pub success: Option<Condition>,
}

#[derive(Debug)]
pub enum Sides {
    /// A number or a bracket.
    Numbered(Expression),
    Fate,
}

/// A list of conditions holds when any of them does.
#[derive(Debug)]
pub enum Modifier {
    Select(Selection),
    /// With no condition, on the highest face.
    Explode(Explosion, Vec<Condition>),
    Reroll(Reroll, Vec<Condition>),
    AtLeast(i64),
    AtMost(i64),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Explosion {
    /// Extra throws add to the die that exploded, and are not dice of their own.
    pub compound: bool,
    /// Each extra throw is worth one less.
    pub penetrate: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reroll {
    Once,
    UntilGone,
}

#[derive(Clone, Copy, Debug)]
pub struct Selection {
    pub action: Action,
    pub end: End,
    pub count: i64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Keep,
    Drop,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    Highest,
    Lowest,
}

#[derive(Clone, Copy, Debug)]
pub struct Condition {
    pub comparison: Comparison,
    pub value: i64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Comparison {
    Below,
    AtMost,
    Equal,
    AtLeast,
    Above,
}

impl Condition {
    pub fn equal(value: i64) -> Self {
        Self { comparison: Comparison::Equal, value }
    }

    pub fn holds(self, face: i64) -> bool {
        match self.comparison {
            Comparison::Below => face < self.value,
            Comparison::AtMost => face <= self.value,
            Comparison::Equal => face == self.value,
            Comparison::AtLeast => face >= self.value,
            Comparison::Above => face > self.value,
        }
    }
}
