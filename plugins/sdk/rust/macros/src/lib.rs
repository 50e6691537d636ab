//! The `#[tool]` and `#[action]` attributes. They only turn a function's signature into data; all behaviour lives in
//! `tablehost-sdk`.

use proc_macro2::TokenStream;
use quote::{ToTokens, quote};
use syn::ext::IdentExt;
use syn::punctuated::Punctuated;
use syn::{Attribute, Error, Expr, ExprLit, FnArg, Ident, ItemFn, Lit, LitStr, Meta, Pat, Result, Token, Type};

/// The words that `#[tool(...)]` takes, each a builder method of `Tool`.
const HINTS: [&str; 6] = ["read_only", "destructive", "idempotent", "open_world", "also_read_only", "imports"];

/// The words that `#[action(...)]` takes, as the manifest has them.
const AUDIENCES: [&str; 3] = ["table", "player", "gm"];

/// Makes a function a tool. `tablehost_sdk::tool` has the reference.
#[proc_macro_attribute]
pub fn tool(options: proc_macro::TokenStream, item: proc_macro::TokenStream) -> proc_macro::TokenStream {
    let function = syn::parse_macro_input!(item as ItemFn);
    expand_tool(options.into(), function).unwrap_or_else(Error::into_compile_error).into()
}

/// Makes a function an action. `tablehost_sdk::action` has the reference.
#[proc_macro_attribute]
pub fn action(options: proc_macro::TokenStream, item: proc_macro::TokenStream) -> proc_macro::TokenStream {
    let function = syn::parse_macro_input!(item as ItemFn);
    expand_action(options.into(), function).unwrap_or_else(Error::into_compile_error).into()
}

fn expand_tool(options: TokenStream, mut function: ItemFn) -> Result<TokenStream> {
    let builders = builders(options)?;
    let tool = as_tool(&mut function, "a tool needs a doc comment: it is the model's only manual")?;
    Ok(with_constant(&function, quote!(TOOL: ::tablehost_sdk::Tool = #tool #(#builders)*)))
}

fn expand_action(options: TokenStream, mut function: ItemFn) -> Result<TokenStream> {
    let audiences = audiences(options, &function.sig.ident)?;
    let tool = as_tool(&mut function, "an action needs a doc comment: it is its description in the manifest")?;
    let action = quote!(::tablehost_sdk::Action::new(#tool, &[#(#audiences),*]));
    Ok(with_constant(&function, quote!(ACTION: ::tablehost_sdk::Action = #action)))
}

/// The function, and a type of the same name that holds the constant.
fn with_constant(function: &ItemFn, constant: TokenStream) -> TokenStream {
    let (visibility, ident) = (&function.vis, &function.sig.ident);
    quote! {
        #[allow(clippy::too_many_arguments, reason = "the parameters are the tool's schema")]
        #function

        #[doc(hidden)]
        #[allow(non_camel_case_types, reason = "named like its function, so that one path gives both")]
        #visibility struct #ident {}

        impl #ident {
            #visibility const #constant;
        }
    }
}

/// An expression of type `Tool` that reads the function's arguments, opens its states and calls it.
fn as_tool(function: &mut ItemFn, if_undocumented: &str) -> Result<TokenStream> {
    let ident = function.sig.ident.clone();
    let name = ident.unraw().to_string();
    let description = take_doc(&mut function.attrs.clone());
    if description.is_empty() {
        return Err(Error::new_spanned(&ident, if_undocumented));
    }

    let (mut parameters, mut read, mut open, mut passed, mut close) = (vec![], vec![], vec![], vec![], vec![]);
    for input in &mut function.sig.inputs {
        let FnArg::Typed(input) = input else { return Err(Error::new_spanned(input, "a tool takes no `self`")) };
        let Pat::Ident(pattern) = &*input.pat else {
            return Err(Error::new_spanned(&input.pat, "a tool's parameter must be a plain name"));
        };
        let key = pattern.ident.unraw().to_string();
        // Prefixed, so that a parameter named like its tool does not hide the function.
        let local = quote::format_ident!("given_{key}");
        if let Type::Reference(reference) = &*input.ty {
            let (state, mutability) = (&reference.elem, reference.mutability);
            open.push(quote!(let #mutability #local = <#state as ::tablehost_sdk::State>::open()?;));
            passed.push(quote!(&#mutability #local));
            close.extend(mutability.map(|_| quote!(::tablehost_sdk::State::close(#local, #name, &answer)?;)));
        } else {
            let index = parameters.len();
            parameters.push(parameter(&key, &input.ty, &mut input.attrs)?);
            read.push(quote!(let #local = arguments.take(&PARAMETERS[#index])?;));
            passed.push(quote!(#local));
        }
    }

    Ok(quote!({
        const PARAMETERS: &[::tablehost_sdk::Parameter] = &[#(#parameters),*];
        ::tablehost_sdk::Tool::new(#name, #description, PARAMETERS, |arguments| {
            #(#read)*
            arguments.finish(PARAMETERS)?;
            #(#open)*
            let answer = ::tablehost_sdk::Answer::from(#ident(#(#passed),*)?);
            #(#close)*
            Ok(answer)
        })
    }))
}

fn audiences(options: TokenStream, action: &Ident) -> Result<Vec<String>> {
    let expected = format!("an action names who may send it, as some of: {}", AUDIENCES.join(", "));
    let words = syn::parse::Parser::parse2(Punctuated::<Ident, Token![,]>::parse_terminated, options)?;
    if words.is_empty() {
        return Err(Error::new_spanned(action, expected));
    }
    if let Some(unknown) = words.iter().find(|word| !AUDIENCES.iter().any(|audience| word == audience)) {
        return Err(Error::new_spanned(unknown, expected));
    }
    Ok(words.iter().map(Ident::to_string).collect())
}

fn builders(options: TokenStream) -> Result<Vec<TokenStream>> {
    let mut builders = Vec::new();
    let parser = syn::meta::parser(|option| {
        if option.path.is_ident("presets") {
            let inside;
            syn::parenthesized!(inside in option.input);
            let presets = Punctuated::<LitStr, Token![,]>::parse_terminated(&inside)?;
            builders.push(quote!(.presets(&[#presets])));
        } else if let Some(hint) = option.path.get_ident().filter(|word| HINTS.iter().any(|hint| word == hint)) {
            builders.push(quote!(.#hint()));
        } else {
            return Err(option.error(format!("expected presets(...) or one of: {}", HINTS.join(", "))));
        }
        Ok(())
    });
    syn::parse::Parser::parse2(parser, options)?;
    Ok(builders)
}

/// Describes one argument, and removes the attributes that Rust does not allow on a parameter.
fn parameter(key: &str, kind: &Type, attributes: &mut Vec<Attribute>) -> Result<TokenStream> {
    let description = take_doc(attributes);
    let mut builders = Vec::new();
    match outer_name(kind) {
        Some(name) if name == "Option" => builders.push(quote!(.optional())),
        Some(name) if name == "bool" => builders.push(quote!(.or("false"))),
        _ => {}
    }
    for attribute in attributes.extract_if(.., |attribute| attribute.path().is_ident("arg")) {
        attribute.parse_nested_meta(|option| {
            let value: Expr = option.value()?.parse()?;
            if option.path.is_ident("default") {
                let json = value.to_token_stream().to_string();
                let json = if json.starts_with('"') { json } else { json.replace([' ', '_'], "") };
                builders.push(quote!(.or(#json)));
            } else if option.path.is_ident("min") || option.path.is_ident("max") {
                let bound = &option.path;
                builders.push(quote!(.#bound(#value)));
            } else {
                return Err(option.error("expected min, max or default"));
            }
            Ok(())
        })?;
    }
    Ok(quote!(::tablehost_sdk::Parameter::new::<#kind>(#key, #description) #(#builders)*))
}

fn outer_name(kind: &Type) -> Option<&Ident> {
    let Type::Path(kind) = kind else { return None };
    kind.path.segments.last().map(|segment| &segment.ident)
}

/// Removes the doc comment and gives it as one line.
fn take_doc(attributes: &mut Vec<Attribute>) -> String {
    let lines = attributes.extract_if(.., |attribute| attribute.path().is_ident("doc"));
    let lines = lines.filter_map(|attribute| match attribute.meta {
        Meta::NameValue(syn::MetaNameValue { value: Expr::Lit(ExprLit { lit: Lit::Str(line), .. }), .. }) => {
            Some(line.value())
        }
        _ => None,
    });
    lines.collect::<Vec<_>>().join(" ").split_whitespace().collect::<Vec<_>>().join(" ")
}
