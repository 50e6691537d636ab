- name: Shelter of the Faithful
  about: >-
    Temples of its faith tend and heal its party for the price of any components, and give it a modest living. Its home
    temple will do it favors that carry no danger.
