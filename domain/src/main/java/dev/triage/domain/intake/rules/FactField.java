package dev.triage.domain.intake.rules;

import java.util.List;

/** The fields in which trackers' exports give a report's status, age and confidentiality, the best name first. */
enum FactField {
    STATUS("status, status.name, state, state.name, System.State, bug status, issue status, defect status,"
            + " current status, ステータス, 状態, 状态, 狀態, Bug状态, 缺陷状态, 상태, статус, состояние, estado, statut, état,"
            + " stato, situação, zustand"),
    STATUS_CATEGORY(
            "status.statusCategory.key, status category, status.statusCategory.name, state.type, state category,"
                    + " ステータス カテゴリ, statuskategorie, categoría de estado, catégorie d'état, categoria do status"),
    CLOSED("closed, is closed, status.is_closed"),
    OPEN("is open"),
    RESOLUTION("resolution, resolution.name, 解決状況, 完了理由, 解决结果, 解决方案, 处理状况, lösung, résolution, resolución,"
            + " resolução, решение"),
    CLOSED_AT("closed at, closed at (UTC), closed on, closed date, Microsoft.VSTS.Common.ClosedDate, resolved,"
            + " resolution date, completed, completed at, canceled, canceled at"),
    CREATED("created at, created, created at (UTC), created on, created date, System.CreatedDate, creation time,"
            + " creation ts, creation date, date created, opened, open date, date submitted, date reported,"
            + " reported on, 作成日, 作成日時, 登録日, 登録日時, 创建日期, 创建时间, 创建于, 已创建, erstellt, angelegt, création,"
            + " créé, creada, creado, criado, criado em, создано"),
    CONFIDENTIAL("confidential, is confidential, private, is private, view status, view state, view_state.name,"
            + " プライベート, 公開, 私有, privat, privé, privée, privado, privada, visibilidade, sichtbarkeit"),
    /** Any value restricts who may see the report. */
    RESTRICTION("security level, security, security.name, groups, セキュリティ レベル, sicherheitsstufe, niveau de sécurité,"
            + " nivel de seguridad, nível de segurança, 安全级别");

    private final String names;

    FactField(String names) {
        this.names = names;
    }

    List<String> names() {
        return List.of(names.split(", "));
    }
}
